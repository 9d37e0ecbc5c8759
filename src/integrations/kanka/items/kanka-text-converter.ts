import { maxLength } from 'class-validator';
import { escape, unescape } from 'es-toolkit';
import type { FieldValue } from '../../../domain/annotations.js';
import { keepPassages } from '../../../domain/prose/keep-passages.js';
import { bindHead, fitsInLink, withoutBindings } from '../../../domain/prose/links.js';
import { hasPassage, withoutPassages } from '../../../domain/prose/passages.js';
import type { Visibility } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { nameKey } from '../../import-export/batch/name-index.js';
import { htmlToMarkdown } from '../reading/html-to-markdown.js';
import { mentionsAttribute, OMITTED, replaceMentions, type Mention } from '../reading/mentions.js';
import type { KankaEntity, Post, Privacy } from '../reading/parse-entity.js';
import { recordTypeOf, type KankaImportContext } from './kanka-import-context.js';
import { isMoreSecret } from './kanka-visibility.js';
import { escapeProse, LinkMarks } from './link-marks.js';

const PLACEHOLDERS = new Map([
  ['characters', 'someone'],
  ['locations', 'somewhere'],
]);
const PLACEHOLDER = 'something';
const LINE_BREAK = /<br\s*\/?>(\r?\n)?|<\/p>(\r?\n)?|\r\n?/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;
const OMITTED_PART = `mentioned fields, attributes and texts, shown as "${OMITTED}", in the text`;

/** The text of an entity or a post. */
interface KankaText extends Privacy {
  readonly name: string;
  readonly html: string;
}

/** Whether a text may name a thing, by its privacy in Kanka and its visibility here. */
type MayName = (thing: Privacy, visibility: Visibility) => boolean;

/** Converts Kanka's HTML, without naming anything that its readers may not see. */
export class KankaTextConverter {
  private readonly posts: ReadonlyMap<number | undefined, readonly [Post, KankaEntity]>;

  constructor(private readonly context: KankaImportContext) {
    this.posts = new Map(
      context.entities.flatMap((owner) => owner.posts.map((post) => [post.id, [post, owner]])),
    );
  }

  /** Null if the text is blank. `readers` is the visibility that it gets. Keeps the passages of `stored`. */
  toMarkdown(
    change: ItemChange,
    text: KankaText,
    readers: Visibility,
    stored: string | null,
  ): string | null {
    if (/<img/i.test(text.html)) this.context.omissions.addPartOf('pictures in the text', text);
    const before = this.toOwnText(text, stored ?? '');
    const open = withoutPassages(before);
    const mayName = this.chooseNaming(
      text,
      readers,
      (naming) =>
        open !== '' &&
        [new LinkMarks(), undefined].some((marks) =>
          isSame(this.convert(text, naming, marks), open),
        ),
    );
    const marks = new LinkMarks();
    const markdown = this.convert(text, mayName, marks);
    if (markdown === undefined || !maxLength(withoutBindings(markdown), LIMITS.proseLength)) {
      const detail = `A text may have ${LIMITS.proseLength} characters at most, and its HTML ${LIMITS.kankaTextLength} with ${LIMITS.kankaTags} tags. Split it.`;
      return change.fail(null, 'too-large', detail) ?? null;
    }
    if (marks.isFull) {
      const detail = `A text may have ${LIMITS.linksInText} links at most, so its further mentions are plain words.`;
      change.warn(null, 'limit-reached', detail);
    }
    if (markdown === '') return null;
    return isSame(markdown, open) ? before : keepPassages(before, markdown);
  }

  /** Converts an attribute's name or value, which can hold no links. */
  toPlain(text: KankaText, readers: Visibility, stored?: FieldValue): string {
    const convert = (mayName: MayName): string =>
      unescape(this.fillMentions(text, mayName).replace(LINE_BREAK, '\n').replace(TAG, '')).trim();
    return convert(this.chooseNaming(text, readers, (naming) => convert(naming) === stored));
  }

  /** `isStored` says whether the stored text is what a rule gives. */
  private chooseNaming(
    text: KankaText,
    readers: Visibility,
    isStored: (rule: MayName) => boolean,
  ): MayName {
    const isAllowedInKanka = allowedIn(text);
    // A hidden import must not take names out of a text that the Storyteller revealed with them.
    const wasRevealed = isMoreSecret(this.context.visibility.level, readers);
    if (wasRevealed && isStored(isAllowedInKanka)) return isAllowedInKanka;
    return (thing, level) => isAllowedInKanka(thing) && !isMoreSecret(level, readers);
  }

  /** A stored `%%` marks a passage of the Storyteller's, unless the whole text is Kanka's. */
  private toOwnText(text: KankaText, stored: string): string {
    if (!hasPassage(stored) || !hasPassage(text.html)) return stored;
    return this.convert(text, allowedIn(text)) === escapeProse(stored) ? '' : stored;
  }

  /** Without `marks`, a mention is plain words. */
  private convert(text: KankaText, mayName: MayName, marks?: LinkMarks): string | undefined {
    if (text.html.length > LIMITS.kankaTextLength) return undefined;
    const markdown = htmlToMarkdown(this.fillMentions(text, mayName, marks));
    if (markdown === undefined) return undefined;
    return marks ? marks.toLinks(escapeProse(markdown)) : escapeProse(markdown);
  }

  private fillMentions(text: KankaText, mayName: MayName, marks?: LinkMarks): string {
    const { omissions } = this.context;
    if (mentionsAttribute(text.html)) omissions.addPartOf(OMITTED_PART, text);
    return replaceMentions(text.html, (mention) => {
      const shown = this.renderMention(mention, mayName, marks);
      if (shown === undefined) omissions.addPartOf(OMITTED_PART, text);
      return shown ?? OMITTED;
    });
  }

  /**
   * Gives HTML, or undefined for a value that cannot be shown. A hidden mention also loses its
   * custom text, which may be the secret name.
   */
  private renderMention(mention: Mention, mayName: MayName, marks?: LinkMarks): string | undefined {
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
    if (post) return shown ?? escapeName(post);
    const words =
      alias === undefined
        ? (shown ?? escapeName(entity))
        : escapeName(this.pickAlias(entity, alias, mayName));
    return marks ? this.toLink(entity, words, marks) : words;
  }

  /** Gives the entity itself in place of an alias that may not be named. */
  private pickAlias(entity: KankaEntity, alias: number, mayName: MayName): { name: string } {
    const { context } = this;
    const used = entity.aliases.find(({ id }) => id === alias);
    if (!used) return entity;
    const record = context.findCharacter(entity) ?? context.findPlace(entity);
    const stored = record?.aliases.find(({ name }) => nameKey(name) === nameKey(used.name));
    return mayName(used, context.visibility.of(used, stored?.visibility)) ? used : entity;
  }

  /** The link is bound to its record's id, since its name alone may be a namesake's too. */
  private toLink(entity: KankaEntity, words: string, marks: LinkMarks): string {
    const { context } = this;
    const type = recordTypeOf(entity);
    const survivor = context.findCharacter(entity) ?? context.findPlace(entity);
    const name = context.isRemoved(entity) ? survivor?.name : entity.name;
    if (!type || !name || !fitsInLink(name) || !maxLength(name, LIMITS.nameLength)) return words;
    const head = bindHead(name, { type, id: context.idFor(entity) });
    return marks.mark(head, words, words === escape(name));
  }
}

/** A text that is hidden only here may be revealed later, so it too names nothing private. */
function allowedIn(text: Privacy): (thing: Privacy) => boolean {
  return (thing) => text.isPrivate || !thing.isPrivate;
}

/** Compares with a stored text, which an import reads without the ids in its links. */
function isSame(markdown: string | undefined, stored: string): boolean {
  return markdown !== undefined && withoutBindings(markdown) === stored;
}

/** Cuts a name that is too long to store, so that mentions cannot multiply its length. */
function escapeName({ name }: { name: string }): string {
  const characters = Array.from(name.slice(0, 2 * LIMITS.nameLength));
  return escape(characters.slice(0, LIMITS.nameLength).join(''));
}
