import { slugify } from '../text/slugs.js';
import { findCode, type Range } from './code.js';

/*
 * A stored link keeps the words that its writer typed. If it named a record when it was written, a
 * binding follows its opening brackets: `[[{character:<id>}Connor|the Highlander]]`.
 */

export interface Binding {
  readonly type: string;
  readonly id: string;
  /** Set if the name was an alias. Fewer people knew a `secret-alias` than knew the record. */
  readonly via?: 'alias' | 'secret-alias';
}

/** The part of a link that decides where it leads. */
export interface LinkHead {
  readonly name: string;
  readonly binding?: Binding;
}

export interface Link extends LinkHead, Range {
  /** All that is between the brackets and before `rest`, as it is stored. */
  readonly head: string;
  /** The `#heading` and the `|shown text`, as they were typed. */
  readonly rest: string;
}

const BINDING =
  /\{([a-z-]+):([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?::(alias|secret-alias))?\}/;
const LEADING_BINDING = new RegExp(`^${BINDING.source}`);
const BINDINGS = new RegExp(`(?<=\\[\\[)(?:${BINDING.source})+`, 'g');
export const BRACKETS = /\[\[[^[\]`\r\n]+\]\]/g;
/** In a table, Obsidian escapes the bar before the shown text. */
const END_OF_NAME = /#|\\?\||$/;
/** Holds any name or heading, and bounds what a link can store without showing it. */
const MAX_UNSHOWN_LENGTH = 1000;

/** Finds the links outside code, in order. */
export function findLinks(text: string): Link[] {
  if (!text.includes('[[')) return [];
  const code = findCode(text);
  const links: Link[] = [];
  let next = 0;
  for (const { index: start, 0: markup } of text.matchAll(BRACKETS)) {
    while ((code[next]?.end ?? Infinity) <= start) next++;
    if ((code[next]?.start ?? Infinity) <= start || text[start - 1] === '\\') continue;
    const inner = markup.slice(2, -2);
    const head = inner.slice(0, inner.search(END_OF_NAME));
    const { name, binding } = parseHead(head);
    const [unshown = ''] = inner.replace(LEADING_BINDING, '').split('|', 1);
    if (name === '' || name.includes('%%') || unshown.length > MAX_UNSHOWN_LENGTH) continue;
    const rest = inner.slice(head.length);
    links.push({ start, end: start + markup.length, head, rest, name, binding });
  }
  return links;
}

export function parseHead(head: string): LinkHead {
  const [marker = '', type = '', id, via] = LEADING_BINDING.exec(head) ?? [];
  const name = head.slice(marker.length).trim();
  return id ? { name, binding: { type, id, via: via as Binding['via'] } } : { name };
}

export function bindHead(head: string, { type, id, via }: Binding): string {
  return `{${type}:${id}${via ? `:${via}` : ''}}${head}`;
}

export function withoutBindings(text: string): string {
  return text.replace(BINDINGS, '');
}

/** What a reader sees of a link: its shown text, or else its name. */
export function wordsOf({ name, rest }: Pick<Link, 'name' | 'rest'>): string {
  const bar = rest.indexOf('|');
  return (bar >= 0 && rest.slice(bar + 1).trim()) || name;
}

/** Whether a link can hold this name. */
export function fitsInLink(name: string): boolean {
  return !/[[\]`#|]|%%|\\$|^\{/.test(name);
}

/** The key by which a name or a slug is looked up. It is stored, so a change needs a rebuild. */
export function toLinkKey(name: string): string {
  return slugify(name, name.toLowerCase());
}

/** Replaces each link with its words. */
export function withoutLinks(text: string): string {
  return withoutBindings(replaceRanges(text, findLinks(text), wordsOf));
}

/** Replaces parts of a text, which must be in order and apart. */
export function replaceRanges<Part extends Range>(
  text: string,
  parts: readonly Part[],
  replace: (part: Part, index: number) => string,
): string {
  const pieces = parts.map(
    (part, index) => text.slice(parts[index - 1]?.end ?? 0, part.start) + replace(part, index),
  );
  return pieces.join('') + text.slice(parts.at(-1)?.end ?? 0);
}
