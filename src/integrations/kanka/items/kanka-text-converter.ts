import { escape } from 'es-toolkit';
import type { Visibility } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { nameKey } from '../../import-export/batch/name-index.js';
import { htmlToMarkdown } from '../reading/html-to-markdown.js';
import { replaceMentions, type Mention } from '../reading/mentions.js';
import type { KankaEntity, Post } from '../reading/parse-entity.js';
import type { KankaImportContext } from './kanka-import-context.js';

const PLACEHOLDERS = new Map([
  ['characters', 'someone'],
  ['locations', 'somewhere'],
]);
const PLACEHOLDER = 'something';

/** Converts Kanka's HTML to Markdown, without naming anything that its readers may not see. */
export class KankaTextConverter {
  private readonly posts: ReadonlyMap<number | undefined, readonly [Post, KankaEntity]>;

  constructor(private readonly context: KankaImportContext) {
    this.posts = new Map(
      context.entities.flatMap((owner) => owner.posts.map((post) => [post.id, [post, owner]])),
    );
  }

  toMarkdown(change: ItemChange, owner: KankaEntity, html: string, visibility: Visibility): string {
    if (/<img/i.test(html)) this.context.omissions.addPartOf('images', owner);
    const isSecret = visibility === 'storyteller';
    const render = (mention: Mention): string => this.renderMention(mention, isSecret);
    const named = html.length > LIMITS.kankaTextLength ? html : replaceMentions(html, render);
    const markdown = htmlToMarkdown(named);
    if (markdown !== undefined && markdown.length <= LIMITS.proseLength) return markdown;
    const detail = `A text may have ${LIMITS.proseLength} characters at most, and its HTML ${LIMITS.kankaTextLength} with ${LIMITS.kankaTags} tags. Split it.`;
    change.fail(null, 'too-large', detail);
    return '';
  }

  /** A hidden mention also loses its custom text, which may be the secret name. */
  private renderMention({ isPost, id, shown, alias }: Mention, isSecret: boolean): string {
    const { file } = this.context;
    const [post, owner] = (isPost && this.posts.get(id)) || [];
    const entity = isPost ? owner : file.entities.get(id);
    // A file that could not be read may have been a private entity's.
    if (!entity) return (file.faults.length === 0 && shown) || PLACEHOLDER;
    if (!isSecret && (post?.isPrivate || this.context.isHidden(entity))) {
      return (!post && PLACEHOLDERS.get(entity.module)) || PLACEHOLDER;
    }
    if (alias === undefined) return shown ?? escapeName(post ?? entity);
    const used = entity.aliases.find(({ id }) => id === alias);
    if (!used) return escapeName(entity);
    const stored = this.context.findCharacter(entity)?.aliases ?? [];
    const hidden = stored.filter(({ visibility }) => visibility !== 'public');
    const isHiddenHere = hidden.some(({ name }) => nameKey(name) === nameKey(used.name));
    return escapeName(isSecret || !(used.isPrivate || isHiddenHere) ? used : entity);
  }
}

function escapeName({ name }: { name: string }): string {
  return escape(name.slice(0, LIMITS.nameLength));
}
