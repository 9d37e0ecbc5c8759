import { groupBy, keyBy } from 'es-toolkit';
import type { StoryDate } from '../../../../domain/dates/story-date.js';
import { patched } from '../../../../domain/patch.js';
import { mostSecret } from '../../../../domain/visibility.js';
import type { ChronicleRecord } from '../../../../modules/chronicles/chronicle.record.js';
import { newEntry, type EntryRecord } from '../../../../modules/chronicles/entries/entry.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import type { Cells } from '../../columns.js';
import { dateKey, RowMatcher, type RowWriter } from './row-writer.js';

const WATCHER = { kind: 'mortal', affiliation: 'Watchers' } as const;
const OPENING = /[^\s\p{Cc}#>*]\P{Cc}{0,59}/u;

export class EntryRowWriter implements RowWriter<'entries'> {
  private readonly matcher = new RowMatcher<EntryRecord>();
  private readonly stored: Record<string, EntryRecord[]>;
  private readonly subjects: ReadonlySet<string>;
  private readonly chronicles: Record<string, ChronicleRecord>;

  constructor(
    private readonly draft: ImportDraft,
    rows: readonly Cells<'entries'>[],
  ) {
    const { chronicles, entries } = draft.snapshot;
    this.chronicles = keyBy(chronicles, ({ id }) => id);
    // A file without dates can tell entries apart only by their titles.
    const isDated = rows.some(({ date }) => date !== undefined);
    this.stored = groupBy(entries, ({ chronicleId, title, date }) =>
      entryKey(this.chronicles[chronicleId]?.subjectId, title, isDated ? date : null),
    );
    this.subjects = new Set(rows.map(({ subject }) => nameKey(subject)));
  }

  write(change: ItemChange, cells: Cells<'entries'>): void {
    const { chronicles } = this.draft;
    const subject = this.draft.resolveCharacter(change, 'subject', cells.subject);
    const authorId = cells.author && this.resolveAuthor(change, cells.author);
    if (!subject || change.failed) return;
    const title = cells.title ?? OPENING.exec(cells.body ?? '')?.[0].trim() ?? 'Untitled';
    const facts = {
      body: cells.body === null ? '' : cells.body,
      authorId,
      authorVisibility: cells.authorVisibility ?? undefined,
      confidence: cells.confidence,
      visibility: cells.visibility ?? undefined,
    };
    const key = entryKey(subject.id, title, cells.date);
    const match = this.matcher.match(change, {
      key,
      facts,
      stored: this.stored[key] ?? [],
      apply: (entry) => {
        // An export gives an entry in a hidden chronicle the chronicle's visibility.
        const ofChronicle = this.chronicles[entry.chronicleId]?.visibility ?? 'public';
        const shown = mostSecret(entry.visibility, ofChronicle);
        const visibility = facts.visibility === shown ? undefined : facts.visibility;
        // A hidden author's visibility does not carry over to a new author.
        const isSameAuthor = authorId === undefined || authorId === entry.authorId;
        const authorVisibility = facts.authorVisibility ?? (isSameAuthor ? undefined : 'public');
        return patched(entry, { ...facts, visibility, authorVisibility });
      },
    });
    if (match.is === 'duplicate') {
      match.fail('title', `this entry about ${subject.name}`);
    } else if (match.is === 'changed') {
      change.set(chronicles.entries, match.after.id, match.after);
    } else if (match.is === 'new') {
      const chronicleId = chronicles.findOrCreate(change, subject).id;
      const blank = newEntry({ entry: 0, chronicleId, title, body: '', date: cells.date });
      change.set(chronicles.entries, blank.id, patched(blank, facts));
    }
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
