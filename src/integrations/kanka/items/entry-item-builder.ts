import { randomUUID } from 'node:crypto';
import { minBy } from 'es-toolkit';
import { patched } from '../../../domain/patch.js';
import { PUBLIC } from '../../../domain/visibility.js';
import { newEntry, type EntryRecord } from '../../../modules/chronicles/entries/entry.record.js';
import { hashedUuid } from '../../../platform/hashed-uuid.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { ValueMerger } from '../../import-export/batch/value-merger.js';
import { quote } from '../../import-export/file-problems.js';
import type { KankaDate } from '../reading/calendar-date.js';
import type { KankaEntity, Post } from '../reading/parse-entity.js';
import type { AnnotationMerger } from './annotation-merger.js';
import type { KankaImportContext } from './kanka-import-context.js';
import { checkName, type KankaItem } from './kanka-item.js';
import type { KankaTextConverter } from './kanka-text-converter.js';
import { mergeDate, withDateInWords } from './merge-date.js';

// A later import matches an entry by the prefix of its id, which is a hash of Kanka's id.
// The rest is random, since the log cannot reuse the id of a deleted entry.
const PREFIX_LENGTH = 18;

type Mentions = EntryRecord['mentions'];

/** A journal, or a post of any entity. */
interface EntrySource extends Post {
  readonly owner: KankaEntity;
  readonly date: KankaDate | undefined;
  readonly attributes: KankaEntity['attributes'];
  readonly author: KankaEntity | undefined;
}

/** Builds an item for each journal and post, which becomes an entry in its subject's chronicle. */
export class EntryItemBuilder {
  private readonly stored: ReadonlyMap<string, EntryRecord>;
  /** The id prefixes of every entry that the campaign has ever had. */
  private readonly known: ReadonlySet<string>;
  /** The id of each stored chronicle's subject. */
  private readonly subjects: ReadonlyMap<string, string>;

  constructor(
    private readonly context: KankaImportContext,
    private readonly texts: KankaTextConverter,
    private readonly annotations: AnnotationMerger,
  ) {
    const { chronicles, entries } = context.draft.snapshot;
    this.stored = new Map(entries.map((entry) => [entry.id.slice(0, PREFIX_LENGTH), entry]));
    this.known = new Set(context.history.entryIds.map((id) => id.slice(0, PREFIX_LENGTH)));
    this.subjects = new Map(chronicles.map(({ id, subjectId }) => [id, subjectId]));
  }

  build(): KankaItem[] {
    const { context } = this;
    return context.entities.flatMap((owner) => {
      const sources: EntrySource[] = owner.posts.map((post) => {
        const isPrivate = post.isPrivate || owner.isPrivate;
        return { ...post, isPrivate, owner, date: undefined, attributes: [], author: undefined };
      });
      if (owner.module === 'journals') {
        const author = context.file.entities.get(owner.author ?? -1);
        sources.unshift({
          ...owner,
          key: `journal ${owner.id}`,
          owner,
          author,
          date: context.findDate(owner, 'date'),
        });
      }
      const ownSubject = this.findSubject(owner);
      return sources.flatMap((source) => {
        const subject = ownSubject ?? this.pickSubject(this.context.findMentioned(source.html));
        const prefix = idPrefixForKey(source.key);
        const isStored = this.stored.has(prefix);
        if (!isStored && (this.known.has(prefix) || context.isDeleted(owner))) {
          context.omissions.addRemoved(quote(source.name));
          return [];
        }
        if (!isStored && !subject) {
          context.omissions.add('these journals and posts about no character', quote(source.name));
          return [];
        }
        const write = (change: ItemChange): void => this.write(change, source, subject);
        return { key: source.key, source: owner, isPrivate: source.isPrivate, write };
      });
    });
  }

  /** Finds the character whom an entity's journal text and posts are all about, if there is one. */
  private findSubject(owner: KankaEntity): KankaEntity | undefined {
    if (owner.module !== 'journals') return owner.module === 'characters' ? owner : undefined;
    const { entities } = this.context.file;
    const author = entities.get(owner.author ?? -1);
    const related = owner.relations.filter(({ isPrivate }) => !isPrivate);
    const texts = [owner, ...owner.posts.filter(({ isPrivate }) => !isPrivate)];
    const named = related.flatMap(({ target }) => entities.get(target) ?? []);
    const mentioned = texts.flatMap(({ html }) => this.context.findMentioned(html));
    return this.pickSubject([...named, ...mentioned, ...(author ? [author] : [])]);
  }

  /** Picks the first character, preferring visible to hidden, and then immortal to mortal. */
  private pickSubject(entities: readonly KankaEntity[]): KankaEntity | undefined {
    const { context } = this;
    const characters = entities.filter((entity) => context.findCharacter(entity));
    const isMortal = (one: KankaEntity): boolean => context.findCharacter(one)?.kind === 'mortal';
    // Kanka's privacy counts apart, since an import may hide everyone else here too.
    const secrecy = (one: KankaEntity): number =>
      Number(one.isPrivate) + Number(context.visibilityOf(one) !== 'public');
    return minBy(characters, (one) => 2 * secrecy(one) + Number(isMortal(one)));
  }

  private write(change: ItemChange, source: EntrySource, subject: KankaEntity | undefined): void {
    const { context } = this;
    const { chronicles } = context.draft;
    const prefix = idPrefixForKey(source.key);
    const stored = this.stored.get(prefix);
    const id = stored?.id ?? prefix + randomUUID().slice(PREFIX_LENGTH);
    const title = source.name || 'Untitled';
    checkName(change, 'A title', title);
    const about = stored
      ? context.draft.characters.get(this.subjects.get(stored.chronicleId ?? '') ?? '')
      : subject && context.requireCharacter(change, subject);
    const chronicle = about && context.chronicleFor(change, about, source);
    const before =
      stored ??
      (chronicle && newEntry({ id, entry: 0, chronicleId: chronicle.id, title, body: '' }));
    if (!before || change.failed) return;
    const visibility = context.visibility.merge(source, source, stored?.visibility);
    const body = this.texts.toMarkdown(change, source, visibility, before.body);
    const [author] = source.author ? this.requireCharacterIds(change, [source.author]) : [];
    const merger = new ValueMerger(context.draft.options);
    const { notes, ...annotations } = this.annotations.merge(
      change,
      withDateInWords(source, 'Date', source.date),
      visibility,
      before,
      merger.value(before.body, body, ''),
    );
    const after = patched(before, {
      ...annotations,
      title,
      body: notes ?? '',
      placeId: context.mergePlace(merger, before.placeId, context.findLocation(source)),
      date: mergeDate(merger, before.date, source.date, null),
      authorId: author,
      mentions: this.mergeMentions(change, source, before.mentions),
      visibility,
    });
    merger.reportTo(change, `The entry ${quote(title)}`);
    if (change.track(stored, after)) change.set(chronicles.entries, id, after);
  }

  /** Keeps the stored mentions, which may have been added here. */
  private mergeMentions(change: ItemChange, source: EntrySource, stored: Mentions): Mentions {
    const ids = new Set(this.requireCharacterIds(change, this.context.findMentioned(source.html)));
    for (const { character } of stored) ids.delete(character);
    const added = [...ids].map((character) => ({ character, ...PUBLIC }));
    return [...stored, ...added].slice(0, LIMITS.listLength);
  }

  private requireCharacterIds(change: ItemChange, entities: readonly KankaEntity[]): string[] {
    const ids = entities.flatMap((entity) => this.context.findCharacter(entity)?.id ?? []);
    const listed = ids.slice(0, LIMITS.listLength);
    change.neededCharacters.push(...listed);
    return listed;
  }
}

function idPrefixForKey(key: string): string {
  return hashedUuid(`kanka ${key}`).split('-', 3).join('-');
}
