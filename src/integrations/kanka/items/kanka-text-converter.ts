import { maxLength } from 'class-validator';
import { escape } from 'es-toolkit';
import type { Visibility } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { nameKey } from '../../import-export/batch/name-index.js';
import { htmlToMarkdown } from '../reading/html-to-markdown.js';
import { mentionsAttribute, OMITTED, replaceMentions, type Mention } from '../reading/mentions.js';
import type { KankaEntity, Post, Privacy } from '../reading/parse-entity.js';
import type { KankaImportContext } from './kanka-import-context.js';
import { isMoreSecret } from './kanka-visibility.js';

const PLACEHOLDERS = new Map([
  ['characters', 'someone'],
  ['locations', 'somewhere'],
]);
const PLACEHOLDER = 'something';
const OMITTED_PART = `mentioned fields, attributes and texts, shown as "${OMITTED}", in the text`;

/** The text of an entity or a post. */
interface KankaText extends Privacy {
  readonly name: string;
  readonly html: string;
}

/** Whether a text may name a thing, by its privacy in Kanka and its visibility here. */
type MayName = (thing: Privacy, visibility: Visibility) => boolean;

/** Converts Kanka's HTML to Markdown, without naming anything that its readers may not see. */
export class KankaTextConverter {
  private readonly posts: ReadonlyMap<number | undefined, readonly [Post, KankaEntity]>;

  constructor(private readonly context: KankaImportContext) {
    this.posts = new Map(
      context.entities.flatMap((owner) => owner.posts.map((post) => [post.id, [post, owner]])),
    );
  }

  /** Null if the text is blank. `readers` is the visibility that it gets. */
  toMarkdown(
    change: ItemChange,
    text: KankaText,
    readers: Visibility,
    stored: string | null,
  ): string | null {
    const { omissions, visibility } = this.context;
    if (/<img/i.test(text.html)) omissions.addPartOf('images', text);
    if (mentionsAttribute(text.html)) omissions.addPartOf(OMITTED_PART, text);
    // A text that is hidden only here may be revealed later, so it too names nothing private.
    const isAllowedInKanka = (thing: Privacy): boolean => text.isPrivate || !thing.isPrivate;
    // A hidden import must not take names out of a text that the Storyteller revealed with them.
    const wasRevealed = stored && isMoreSecret(visibility.level, readers);
    if (wasRevealed && this.convert(text, isAllowedInKanka) === stored) return stored;
    const markdown = this.convert(
      text,
      (thing, level) => isAllowedInKanka(thing) && !isMoreSecret(level, readers),
    );
    if (markdown !== undefined && maxLength(markdown, LIMITS.proseLength)) return markdown || null;
    const detail = `A text may have ${LIMITS.proseLength} characters at most, and its HTML ${LIMITS.kankaTextLength} with ${LIMITS.kankaTags} tags. Split it.`;
    change.fail(null, 'too-large', detail);
    return null;
  }

  private convert(text: KankaText, mayName: MayName): string | undefined {
    if (text.html.length > LIMITS.kankaTextLength) return undefined;
    const html = replaceMentions(text.html, (mention) => {
      const shown = this.renderMention(mention, mayName);
      if (shown === undefined) this.context.omissions.addPartOf(OMITTED_PART, text);
      return shown ?? OMITTED;
    });
    return htmlToMarkdown(html);
  }

  /**
   * Gives HTML, or undefined for a value that cannot be shown. A hidden mention also loses its
   * custom text, which may be the secret name.
   */
  private renderMention(mention: Mention, mayName: MayName): string | undefined {
    const { context } = this;
    const { isPost, id, shown, alias, field } = mention;
    const [post, owner] = (isPost && this.posts.get(id)) || [];
    const entity = isPost ? owner : context.file.entities.get(id);
    const isNamed =
      entity &&
      mayName(entity, context.visibilityOf(entity)) &&
      (!post || mayName(post, context.visibility.of(post)));
    if (field !== undefined) {
      const value = isNamed && !post && entity.fields.get(field);
      return value ? escapeName({ name: value }) : undefined;
    }
    // A file that could not be read may have been a private entity's.
    if (!entity) return (context.file.faults.length === 0 && shown) || PLACEHOLDER;
    if (!isNamed) return (!post && PLACEHOLDERS.get(entity.module)) || PLACEHOLDER;
    if (alias === undefined) return shown ?? escapeName(post ?? entity);
    const used = entity.aliases.find(({ id }) => id === alias);
    if (!used) return escapeName(entity);
    const stored = context
      .findCharacter(entity)
      ?.aliases.find(({ name }) => nameKey(name) === nameKey(used.name));
    return escapeName(
      mayName(used, context.visibility.of(used, stored?.visibility)) ? used : entity,
    );
  }
}

/** Cuts a name that is too long to store, so that mentions cannot multiply its length. */
function escapeName({ name }: { name: string }): string {
  const characters = Array.from(name.slice(0, 2 * LIMITS.nameLength));
  return escape(characters.slice(0, LIMITS.nameLength).join(''));
}
