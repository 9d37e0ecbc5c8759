import type { StoryDate } from '../../../domain/dates/story-date.js';
import { dateKey, type ValueMerger } from '../../import-export/batch/value-merger.js';
import type { KankaDate } from '../reading/calendar-date.js';
import type { Attribute } from '../reading/parse-entity.js';

/** A date has no secrecy of its own, so one that is private in Kanka is not stored, or is removed. */
export function mergeDate<Stored extends StoryDate | null>(
  merger: ValueMerger,
  stored: Stored,
  given: KankaDate | undefined,
  empty: Stored,
): Stored | StoryDate {
  if (!given?.isPrivate) return merger.date('date', stored, given?.date, empty);
  return dateKey(given.date) === dateKey(stored) ? empty : stored;
}

/** Adds an attribute that keeps a date in words, if `mergeDate` cannot store it. */
export function withDateInWords<Source extends { attributes: readonly Attribute[] }>(
  source: Source,
  name: string,
  given: KankaDate | undefined,
): Source {
  if (!given || (given.date && !given.isPrivate)) return source;
  const attribute: Attribute = { name, value: given.words, type: '', isPrivate: given.isPrivate };
  return { ...source, attributes: [...source.attributes, attribute] };
}
