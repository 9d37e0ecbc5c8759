/** A reference such as `[character:123|Shown name]`. The id is an entity's or a post's. */
export interface Mention {
  readonly isPost: boolean;
  readonly id: number;
  /** The custom text, as HTML. */
  readonly shown: string | undefined;
  readonly alias: number | undefined;
}

const MENTION = /\[([a-z_]+):(\d+)((?:\|[^[\]]*)?)\]/gi;
/** A mention as Kanka's editor writes it. Kanka converts it to the bracket form on saving. */
const EDITOR_LINK = /<a\s([^<>]*)>[^<]*<\/a>/gi;
const LINKED_MENTION = /data-mention="(\[[^"<>]*\])"/i;
const EDITOR_HINT = /<(ins|span) class="advanced-mention-name"[^<>]*><\/\1>/g;
const ATTRIBUTE = /\{attribute:\d+\}/g;
const OPTION = /^(page|field|transclude|anchor|params|tooltip|alias):/;

export function findMentions(html: string): Mention[] {
  return [...stripEditorMarkup(html).matchAll(MENTION)].map(toMention);
}

/** Replaces each mention with the HTML that `fill` gives. */
export function replaceMentions(html: string, fill: (mention: Mention) => string): string {
  return stripEditorMarkup(html).replace(MENTION, (...match: string[]) => fill(toMention(match)));
}

function stripEditorMarkup(html: string): string {
  return html
    .replace(EDITOR_HINT, '')
    .replace(EDITOR_LINK, (link, tag: string) => LINKED_MENTION.exec(tag)?.[1] ?? link)
    .replace(ATTRIBUTE, '…');
}

function toMention([, type = '', id, options = '']: readonly string[]): Mention {
  const parts = options.split('|').filter(Boolean);
  const alias = parts.find((part) => part.startsWith('alias:'))?.slice('alias:'.length);
  return {
    isPost: type.toLowerCase() === 'post',
    id: Number(id),
    shown: parts.findLast((part) => !OPTION.test(part)),
    alias: alias === undefined ? undefined : Number(alias),
  };
}
