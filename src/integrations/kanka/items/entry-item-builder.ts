import { type EntryRecord, newEntry } from '../../../modules/chronicles/entries/entry.record.js';
import { DateError } from '../../../domain/dates/date-error.js';
import { parseDate } from '../../../domain/dates/parse-date.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { LIMITS } from '../../../platform/limits.js';
import { patched } from '../../../domain/patch.js';
import type { Change } from '../../import-export/batch/item-change.js';
import { quoted } from '../../import-export/file-problems.js';
import type { Entity, Guarded, Post } from '../reading/kanka-entity.js';
import { mentionsIn } from '../reading/mentions.js';
import { newEntryId, stemFor, stemOf } from './entry-ids.js';
import { checkName, differs, levelAfter, levelOf, type Item } from './kanka-item.js';
import type { Prose } from './kanka-text-converter.js';
import type { World } from './kanka-import-context.js';

/** A journal, or a post of any entity. */
interface Writing extends Post {
  readonly owner: Entity;
  readonly date: string;
  readonly author: Entity | undefined;
}

/** Journals and posts, each as an entry in the chronicle of whom it is about. */
export class Entries {
  private readonly stored: ReadonlyMap<string, EntryRecord>;

  constructor(
    private readonly world: World,
    private readonly prose: Prose,
  ) {
    this.stored = new Map(world.draft.holdings.entries.map((entry) => [stemOf(entry.id), entry]));
  }

  items(): (Item & Guarded)[] {
    const { world } = this;
    return world.entities.flatMap((owner) => {
      const writings: Writing[] = owner.posts.map((post) => {
        const isPrivate = post.isPrivate || owner.isPrivate;
        return { ...post, isPrivate, owner, date: '', author: undefined };
      });
      if (owner.module === 'journals') {
        const author = world.file.entities.get(owner.author ?? -1);
        writings.unshift({ ...owner, key: `journal ${owner.id}`, owner, author });
      }
      const ownSubject = this.subjectOf(owner);
      return writings.flatMap((writing) => {
        const subject = ownSubject ?? likeliest(world, this.mentionedIn(writing.html));
        if (!subject && !this.stored.has(stemFor(writing.key))) {
          world.leftOut.add('these journals and posts about no character', quoted(writing.name));
          return [];
        }
        const write = (change: Change): void => this.write(change, writing, subject);
        return { key: writing.key, source: owner, isPrivate: writing.isPrivate, write };
      });
    });
  }

  /** Whom all of an entity's writings are about, if that can be told. */
  private subjectOf(owner: Entity): Entity | undefined {
    if (owner.module !== 'journals') return owner.module === 'characters' ? owner : undefined;
    const { entities } = this.world.file;
    const author = entities.get(owner.author ?? -1);
    const named = [
      ...owner.relations.flatMap((one) => (one.isPrivate ? [] : (entities.get(one.target) ?? []))),
      ...[owner, ...owner.posts.filter(({ isPrivate }) => !isPrivate)].flatMap(({ html }) =>
        this.mentionedIn(html),
      ),
    ];
    return likeliest(this.world, [...named, ...(author ? [author] : [])]);
  }

  private mentionedIn(html: string): Entity[] {
    const ids = new Set(mentionsIn(html).flatMap(({ isPost, id }) => (isPost ? [] : id)));
    return [...ids].flatMap((id) => this.world.file.entities.get(id) ?? []);
  }

  private write(change: Change, writing: Writing, subject: Entity | undefined): void {
    const { world } = this;
    const { chronicles } = world.draft;
    const stored = this.stored.get(stemFor(writing.key));
    const id = stored?.id ?? newEntryId(writing.key);
    const title = writing.name || 'Untitled';
    checkName(change, 'A title', title);
    const about = stored || !subject ? undefined : world.needed(change, subject);
    const chronicle = about && chronicles.of(change, about, levelOf(writing));
    const before =
      stored ??
      (chronicle && newEntry({ id, entry: 0, chronicleId: chronicle.id, title, body: '' }));
    if (!before || change.failed) return;
    if (chronicle && chronicle.visibility !== 'public' && !writing.isPrivate) {
      change.warn(null, 'stays-hidden', `${quoted(title)} goes into a chronicle that is hidden.`);
    }
    const visibility = levelAfter(change, writing, stored?.visibility);
    const after = patched(before, {
      title,
      body: this.prose.of(change, writing.owner, writing.html, visibility),
      date: this.dateOf(writing),
      authorId: writing.author && this.idsOf(change, [writing.author])[0],
      mentions: this.idsOf(change, this.mentionedIn(writing.html)).map(
        (character) =>
          before.mentions.find((one) => one.character === character) ??
          ({ character, visibility: 'public' } as const),
      ),
      visibility,
    });
    if (differs(change, stored, after)) change.set(chronicles.entries, id, after);
  }

  private idsOf(change: Change, entities: readonly Entity[]): string[] {
    const ids = entities.flatMap((entity) => this.world.character(entity)?.id ?? []);
    const listed = ids.slice(0, LIMITS.listLength);
    change.needs.push(...listed);
    return listed;
  }

  private dateOf(writing: Writing): StoryDate | undefined {
    try {
      return writing.date ? parseDate(writing.date) : undefined;
    } catch (error) {
      if (!(error instanceof DateError)) throw error;
      this.world.leftOut.addOf('unreadable date', writing);
      return undefined;
    }
  }
}

/** The first character, but a seen one before a hidden one, and then an immortal before a mortal. */
function likeliest(world: World, entities: readonly Entity[]): Entity | undefined {
  const rank = (entity: Entity): number =>
    2 * Number(world.guardOf(entity).isPrivate) +
    Number(world.character(entity)?.kind === 'mortal');
  return entities.filter((entity) => world.character(entity)).sort((a, b) => rank(a) - rank(b))[0];
}
