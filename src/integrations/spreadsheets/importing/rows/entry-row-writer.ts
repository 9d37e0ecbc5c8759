import { countBy, groupBy, keyBy, union } from 'es-toolkit';
import type { StoryDate } from '../../../../domain/dates/story-date.js';
import {
  isWithin,
  mostOpen,
  mostSecret,
  PUBLIC,
  restrictTo,
  type Secrecy,
} from '../../../../domain/visibility.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { ChronicleRecord } from '../../../../modules/chronicles/chronicle.record.js';
import { newEntry, type EntryRecord } from '../../../../modules/chronicles/entries/entry.record.js';
import { LIMITS } from '../../../../platform/limits.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import { dateKey, ValueMerger } from '../../../import-export/batch/value-merger.js';
import { quote } from '../../../import-export/file-problems.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { resolveAll } from './common-cells.js';
import { applyEntryCells, applyEntrySecrecy, type EntryRow } from './entry-cells.js';
import { RowMatcher } from './row-matcher.js';
import type { RowWriter } from './row-writer.js';

const WATCHER = { kind: 'mortal', affiliation: 'Watchers' } as const;
const OPENING = /[^\s\p{Cc}#>*]\P{Cc}{0,59}/u;

export class EntryRowWriter implements RowWriter<'entries'> {
  private readonly matcher = new RowMatcher<EntryRecord>();
  private readonly byTitle: Record<string, EntryRecord[]>;
  private readonly byTitleAndDate: Record<string, EntryRecord[]>;
  /** How many rows have each subject and title. */
  private readonly rowCounts: Record<string, number>;
  private readonly subjects: ReadonlySet<string>;
  private readonly chronicles: Record<string, ChronicleRecord>;

  constructor(
    private readonly draft: ImportDraft,
    private readonly namedOnly: NamedOnlyRecords,
    rows: readonly Cells<'entries'>[],
  ) {
    const { chronicles, entries } = draft.snapshot;
    this.chronicles = keyBy(chronicles, ({ id }) => id);
    const keyOf = (
      { chronicleId, diaristId, title }: EntryRecord,
      date?: StoryDate | null,
    ): string => {
      const subject = diaristId ?? this.chronicles[chronicleId ?? '']?.subjectId;
      return toKey(subject, { title, diary: diaristId !== null }, date);
    };
    this.byTitle = groupBy(entries, (entry) => keyOf(entry));
    this.byTitleAndDate = groupBy(entries, (entry) => keyOf(entry, entry.date));
    this.rowCounts = countBy(rows, (row) =>
      toKey(draft.characters.findMatches(row.subject)[0]?.id, { ...row, title: titleOf(row) }),
    );
    this.subjects = new Set(rows.map(({ subject }) => nameKey(subject)));
  }

  write(change: ItemChange, cells: Cells<'entries'>): void {
    const { draft } = this;
    this.namedOnly.hide(cells.hiddenNames);
    const subject = draft.resolveCharacter(change, 'subject', cells.subject);
    const row = this.resolve(change, cells);
    if (!subject || change.failed) return;
    const { body, authorId, authorVisibility, confidence, visibility, placeId } = row;
    const lists = [row.mentionIds, row.knowerIds, row.tags, row.sources, row.fields];
    const apply = (entry: EntryRecord, merge: ValueMerger): EntryRecord =>
      applyEntryCells(draft, change, entry, row, merge);
    const match = this.matcher.match(change, {
      key: `${row.entryKey}\n${toKey(subject.id, row, row.date)}`,
      facts: [body, authorId, authorVisibility, confidence, visibility, placeId, lists],
      stored: this.findStored(subject.id, row),
      options: draft.options,
      what: `The entry ${quote(row.title)} about ${subject.name}`,
      advice: 'For another entry, give the row another title or date.',
      apply: (entry, merge) =>
        apply(applyEntrySecrecy(entry, row, this.asShown(entry), merge), merge),
    });
    if (match.is === 'duplicate') return match.fail('title', `this entry about ${subject.name}`);
    if (match.is === 'repeat' || match.is === 'same') return;
    const entry =
      'after' in match
        ? match.after
        : apply(this.create(change, subject, row), new ValueMerger(draft.options));
    change.set(draft.chronicles.entries, entry.id, entry);
    const shown = this.asShown(entry).visibility;
    this.namedOnly.add(change, shown, subject.id, [entry.placeId, ...(row.mentionIds ?? [])]);
    this.namedOnly.add(change, mostSecret(shown, entry.authorVisibility), subject.id, [
      entry.authorId,
    ]);
  }

  private resolve(change: ItemChange, cells: Cells<'entries'>): EntryRow {
    const { draft } = this;
    const { author, place } = cells;
    // A new author is created as a Watcher, unless the file also has an entry about them.
    const traits = this.subjects.has(nameKey(author ?? '')) ? {} : WATCHER;
    return {
      ...cells,
      title: titleOf(cells),
      authorId: author && draft.resolveCharacter(change, 'author', author, traits)?.id,
      placeId: place && draft.resolvePlace(change, 'place', place)?.id,
      mentionIds: resolveAll(draft, change, 'mentions', cells.mentions),
      knowerIds: resolveAll(draft, change, 'knownTo', cells.knownTo),
    };
  }

  private findStored(subject: string, row: EntryRow): EntryRecord[] {
    const { date, body } = row;
    const key = toKey(subject, row);
    const sameTitle = this.byTitle[key] ?? [];
    // A file without dates can tell entries apart only by their titles.
    if (date === undefined) return sameTitle;
    const exact = this.byTitleAndDate[toKey(subject, row, date)];
    if (exact || sameTitle.length > 1 || this.rowCounts[key] !== 1) return exact ?? [];
    // The only entry with this title is meant if it has the same text, and one side has no date.
    return sameTitle.filter((one) => !(date && one.date) && one.body === (body ?? one.body));
  }

  /** A diary's entry is by and for its character, unless the file has a column that says otherwise. */
  private create(change: ItemChange, subject: CharacterRecord, row: EntryRow): EntryRecord {
    const { title, diary, authorId, knowerIds } = row;
    const visibility = applySecrecy(row.visibility, undefined, diary ? 'storyteller' : 'watchers');
    const knownTo = diary && knowerIds === undefined ? [subject.id] : (knowerIds ?? []);
    return newEntry({
      entry: 0,
      chronicleId: diary ? null : this.findChronicle(change, subject, { visibility, knownTo }),
      diaristId: diary ? subject.id : null,
      title,
      body: '',
      authorId: diary && authorId === undefined ? subject.id : null,
      visibility,
      knownTo,
    });
  }

  /** Gives the id of a new entry's chronicle. One that this import creates is as open as its entries. */
  private findChronicle(change: ItemChange, subject: CharacterRecord, entry: Secrecy): string {
    const { chronicles } = this.draft;
    const chronicle = chronicles.findOrCreate(change, subject, entry.visibility);
    if (isWithin(entry, chronicle)) return chronicle.id;
    if (chronicle.id in this.chronicles) {
      const detail = `The entry goes into the chronicle ${quote(chronicle.title)}, whose visibility is ${chronicle.visibility}. Reveal the chronicle to show it.`;
      change.warn('visibility', 'stays-hidden', detail);
    } else {
      const visibility = mostOpen(entry.visibility, chronicle.visibility);
      const knownTo = union(chronicle.knownTo, entry.knownTo).slice(0, LIMITS.knownTo);
      const secrecy = visibility === 'public' ? PUBLIC : { visibility, knownTo };
      change.set(chronicles.changed, subject.id, { ...chronicle, ...secrecy });
    }
    return chronicle.id;
  }

  private asShown(entry: EntryRecord): Secrecy {
    return restrictTo(entry, this.chronicles[entry.chronicleId ?? ''] ?? PUBLIC);
  }
}

function toKey(
  subject: string | undefined,
  { title, diary }: Pick<EntryRow, 'title' | 'diary'>,
  date?: StoryDate | null,
): string {
  return `${subject} ${diary === true} ${dateKey(date)} ${nameKey(title)}`;
}

function titleOf({ title, body }: Cells<'entries'>): string {
  return title ?? OPENING.exec(body ?? '')?.[0].trim() ?? 'Untitled';
}
