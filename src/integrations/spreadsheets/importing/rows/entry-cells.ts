import { xor } from 'es-toolkit';
import { PUBLIC, type Secrecy } from '../../../../domain/visibility.js';
import type { EntryRecord } from '../../../../modules/chronicles/entries/entry.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { isOpenPartOf, type ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import {
  applyAnnotations,
  mergePeople,
  mergePlace,
  mergeSet,
  type ListCell,
} from './common-cells.js';

/** A row with its title decided and its names resolved. */
export type EntryRow = Omit<Cells<'entries'>, 'title'> & {
  readonly title: string;
  readonly authorId: string | null | undefined;
  readonly placeId: string | null | undefined;
  readonly mentionIds: ListCell;
  readonly knowerIds: ListCell;
};

/**
 * Applies a row's visibility and `known to` to a stored entry. `shown` is the entry's secrecy as an
 * export writes it, no more open than its chronicle. Cells that repeat it change nothing.
 */
export function applyEntrySecrecy(
  entry: EntryRecord,
  { visibility, knowerIds }: EntryRow,
  shown: Secrecy,
  merge: ValueMerger,
): EntryRecord {
  const isAsShown = xor(knowerIds ?? [], shown.knownTo).length === 0;
  const cell = visibility === shown.visibility ? null : visibility;
  return {
    ...entry,
    visibility: applySecrecy(cell, entry.visibility, entry.diaristId ? 'storyteller' : 'watchers'),
    knownTo: isAsShown ? entry.knownTo : mergeSet(entry.knownTo, knowerIds, merge),
  };
}

/** Applies every other cell. */
export function applyEntryCells(
  draft: ImportDraft,
  change: ItemChange,
  entry: EntryRecord,
  row: EntryRow,
  merge: ValueMerger,
): EntryRecord {
  if (row.body && !row.body.includes(entry.body.trim()) && !isOpenPartOf(entry.body, row.body)) {
    merge.contradict('body', entry.body, row.body);
  }
  const { nameOf } = draft.characters;
  const authorId = merge.fact('author', entry.authorId, row.authorId, nameOf);
  // A hidden author's visibility does not carry over to a new author.
  const ofAuthor = authorId === entry.authorId ? entry.authorVisibility : undefined;
  const authorVisibility = applySecrecy(row.authorVisibility, ofAuthor);
  const given = row.mentionIds && row.mentionIds.map((character) => ({ character, ...PUBLIC }));
  const mentions = mergePeople(
    draft,
    entry.mentions,
    given,
    merge,
    ({ visibility }) => visibility === 'public',
  );
  change.checkLength('mentions', mentions, 'with those on record');
  return {
    ...applyAnnotations(draft, change, entry, row, merge),
    body: merge.prose(entry.body, row.body, ''),
    date: merge.date('date', entry.date, row.date, null),
    placeId: mergePlace(draft, 'place', entry.placeId, row.placeId, merge),
    authorId,
    authorVisibility,
    authorKnownTo: authorVisibility === ofAuthor ? entry.authorKnownTo : [],
    confidence: merge.value(entry.confidence, row.confidence, null),
    mentions,
  };
}
