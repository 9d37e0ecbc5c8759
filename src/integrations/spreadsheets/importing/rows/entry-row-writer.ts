import { countBy, groupBy, keyBy } from 'es-toolkit';
import type { StoryDate } from '../../../../domain/dates/story-date.js';
import { mostOpen, mostSecret, type Visibility } from '../../../../domain/visibility.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { ChronicleRecord } from '../../../../modules/chronicles/chronicle.record.js';
import { newEntry, type EntryRecord } from '../../../../modules/chronicles/entries/entry.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import { dateKey, isOpenPartOf, ValueMerger } from '../../../import-export/batch/value-merger.js';
import { quote } from '../../../import-export/file-problems.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import {
  applyAnnotations,
  mergePlace,
  mergeSet,
  resolveAll,
  type ListCell,
} from './common-cells.js';
import { RowMatcher } from './row-matcher.js';
import type { RowWriter } from './row-writer.js';

/** A row with its title decided and its names resolved. */
type ResolvedRow = Omit<Cells<'entries'>, 'title'> & {
  readonly title: string;
  readonly authorId: string | null | undefined;
  readonly placeId: string | null | undefined;
  readonly knowers: ListCell;
};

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
    const keyOf = ({ chronicleId, title }: EntryRecord, date?: StoryDate | null): string =>
      entryKey(this.chronicles[chronicleId ?? '']?.subjectId, title, date);
    this.byTitle = groupBy(entries, (entry) => keyOf(entry));
    this.byTitleAndDate = groupBy(entries, (entry) => keyOf(entry, entry.date));
    this.rowCounts = countBy(rows, (row) =>
      entryKey(draft.characters.findMatches(row.subject)[0]?.id, titleOf(row)),
    );
    this.subjects = new Set(rows.map(({ subject }) => nameKey(subject)));
  }

  write(change: ItemChange, cells: Cells<'entries'>): void {
    const { chronicles, options } = this.draft;
    this.namedOnly.hide(cells.hiddenNames);
    const subject = this.draft.resolveCharacter(change, 'subject', cells.subject);
    const authorId = cells.author && this.resolveAuthor(change, cells.author);
    const placeId = cells.place && this.draft.resolvePlace(change, 'place', cells.place)?.id;
    const knowers = resolveAll(this.draft, change, 'knownTo', cells.knownTo);
    if (!subject || change.failed) return;
    const row = { ...cells, title: titleOf(cells), authorId, placeId, knowers };
    const details = [placeId, knowers, row.tags, row.sources, row.fields];
    const match = this.matcher.match(change, {
      key: entryKey(subject.id, row.title, row.date),
      facts: [row.body, authorId, row.authorVisibility, row.confidence, row.visibility, ...details],
      stored: this.findStored(subject.id, row),
      options,
      what: `The entry ${quote(row.title)} about ${subject.name}`,
      advice: 'For another entry, give the row another title or date.',
      apply: (entry, merge) =>
        this.applyDetails(change, this.applyRow(entry, row, merge), row, merge),
    });
    if (match.is === 'duplicate') return match.fail('title', `this entry about ${subject.name}`);
    if (match.is === 'repeat' || match.is === 'same') return;
    const entry =
      'after' in match
        ? match.after
        : this.applyDetails(
            change,
            this.create(change, subject, row),
            row,
            new ValueMerger(options),
          );
    change.set(chronicles.entries, entry.id, entry);
    const visibility = this.shownVisibility(entry);
    this.namedOnly.add(change, visibility, subject.id, [entry.placeId]);
    const ofAuthor = mostSecret(visibility, entry.authorVisibility);
    this.namedOnly.add(change, ofAuthor, subject.id, [entry.authorId]);
  }

  private findStored(subject: string, { title, date, body }: ResolvedRow): EntryRecord[] {
    const key = entryKey(subject, title);
    const sameTitle = this.byTitle[key] ?? [];
    // A file without dates can tell entries apart only by their titles.
    if (date === undefined) return sameTitle;
    const exact = this.byTitleAndDate[entryKey(subject, title, date)];
    if (exact || sameTitle.length > 1 || this.rowCounts[key] !== 1) return exact ?? [];
    // The only entry with this title is meant if it has the same text, and one side has no date.
    return sameTitle.filter((one) => !(date && one.date) && one.body === (body ?? one.body));
  }

  private create(change: ItemChange, subject: CharacterRecord, row: ResolvedRow): EntryRecord {
    const { chronicles } = this.draft;
    const { title, date, authorId, confidence } = row;
    const visibility = applySecrecy(row.visibility, undefined, 'watchers');
    const chronicle = chronicles.findOrCreate(change, subject, visibility);
    if (mostOpen(visibility, chronicle.visibility) !== chronicle.visibility) {
      if (chronicle.id in this.chronicles) {
        const detail = `The entry goes into the chronicle ${quote(chronicle.title)}, whose visibility is ${chronicle.visibility}. Reveal the chronicle to show it.`;
        change.warn('visibility', 'stays-hidden', detail);
      } else change.set(chronicles.changed, subject.id, { ...chronicle, visibility });
    }
    const authorVisibility = applySecrecy(row.authorVisibility, undefined);
    const facts = { date, authorId, authorVisibility, confidence, visibility };
    return newEntry({ entry: 0, chronicleId: chronicle.id, title, body: row.body ?? '', ...facts });
  }

  private applyRow(entry: EntryRecord, row: ResolvedRow, merge: ValueMerger): EntryRecord {
    if (row.body && !row.body.includes(entry.body.trim()) && !isOpenPartOf(entry.body, row.body)) {
      merge.contradict('body', entry.body, row.body);
    }
    const nameOf = (id: string): string => this.draft.characters.get(id)?.name ?? id;
    const authorId = merge.fact('author', entry.authorId, row.authorId, nameOf);
    // A hidden author's visibility does not carry over to a new author.
    const ofAuthor = authorId === entry.authorId ? entry.authorVisibility : undefined;
    // An export gives an entry in a hidden chronicle the chronicle's visibility.
    const secrecy = row.visibility === this.shownVisibility(entry) ? null : row.visibility;
    return {
      ...entry,
      body: merge.prose(entry.body, row.body, ''),
      date: merge.date('date', entry.date, row.date, null),
      authorId,
      authorVisibility: applySecrecy(row.authorVisibility, ofAuthor),
      confidence: merge.value(entry.confidence, row.confidence, null),
      visibility: applySecrecy(secrecy, entry.visibility, 'watchers'),
    };
  }

  private applyDetails(
    change: ItemChange,
    entry: EntryRecord,
    row: ResolvedRow,
    merge: ValueMerger,
  ): EntryRecord {
    return {
      ...applyAnnotations(this.draft, change, entry, row, merge),
      placeId: mergePlace(this.draft, 'place', entry.placeId, row.placeId, merge),
      knownTo: mergeSet(entry.knownTo, row.knowers, merge),
    };
  }

  /** A chronicle that this import creates is as open as its entries. */
  private shownVisibility({ visibility, chronicleId }: EntryRecord): Visibility {
    return mostSecret(visibility, this.chronicles[chronicleId ?? '']?.visibility ?? 'public');
  }

  /** A new author is created as a Watcher, unless the file also has an entry about them. */
  private resolveAuthor(change: ItemChange, name: string): string | undefined {
    const traits = this.subjects.has(nameKey(name)) ? {} : WATCHER;
    return this.draft.resolveCharacter(change, 'author', name, traits)?.id;
  }
}

function entryKey(subject: string | undefined, title: string, date?: StoryDate | null): string {
  return `${subject} ${dateKey(date)} ${nameKey(title)}`;
}

function titleOf({ title, body }: Cells<'entries'>): string {
  return title ?? OPENING.exec(body ?? '')?.[0].trim() ?? 'Untitled';
}
