/** A reference such as `[character:123|Shown name]`. The id is an entity's or a post's. */
export interface Mention {
  readonly isPost: boolean;
  readonly id: number;
  /** The custom text, as HTML. */
  readonly shown: string | undefined;
  readonly alias: number | undefined;
  /** What is shown in place of the name, such as `age`, or `entry` for the whole text. */
  readonly field: string | undefined;
}

/** Takes the place of a mentioned value that is left out. */
export const OMITTED = '…';

const MENTION = /\[([a-z_]+):(\d+)((?:\|[^[\]]*)?)\]/gi;
/** A mention as Kanka's editor writes it. Kanka converts it to the bracket form on saving. */
const EDITOR_LINK = /<a\s([^<>]*)>[^<]*<\/a>/gi;
const LINKED_MENTION = /data-mention="(\[[^"<>]*\])"/i;
const EDITOR_HINT = /<(ins|span) class="advanced-mention-name"[^<>]*><\/\1>/g;
const ATTRIBUTE = /\{attribute:\d+(?:\|[^{}]*)?\}/gi;
const DECORATION = /\[icon:(?:fa|ra)[^[\]]*\]|\{table-of-contents\}/g;

export function mentionsAttribute(html: string): boolean {
  return html.search(ATTRIBUTE) >= 0;
}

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
    .replace(DECORATION, '')
    .replace(ATTRIBUTE, OMITTED);
}

/** As in Kanka, a part with a colon is an option, and the last part without one is the text. */
function toMention([, type = '', id, rest = '']: readonly string[]): Mention {
  const parts = rest.split('|').filter(Boolean);
  const option = (name: string): string | undefined =>
    parts.findLast((part) => part.startsWith(`${name}:`))?.slice(name.length + 1);
  const alias = option('alias');
  const isTranscluded = option('transclude') !== undefined || parts.includes('transclude');
  return {
    isPost: type.toLowerCase() === 'post',
    id: Number(id),
    shown: parts.findLast((part) => !part.includes(':')),
    alias: alias === undefined ? undefined : Number(alias),
    field: isTranscluded ? 'entry' : option('field')?.toLowerCase(),
  };
}
