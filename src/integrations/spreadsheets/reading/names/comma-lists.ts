import { LIMITS } from '../../../../platform/limits.js';
import { quote } from '../../../import-export/file-problems.js';
import { countAddresses, HTML_TAG, IN_PARENTHESES, stripEmphasis } from '../cell-markup.js';
import { NAME, tidySpaces } from '../cell-text.js';
import { CellError } from '../grid.js';
import type { IsKnown } from './known-names.js';
import { LINKS, readName } from './read-name.js';

/** What each kind of list names. */
export const LISTED = {
  characters: 'character',
  aliases: 'character',
  groups: 'group',
  tags: 'tag',
} as const;
export type ListKind = keyof typeof LISTED;

/** Text between two commas, or a run of such texts that is one name. */
interface Part {
  /** The comma or "and" before the text, as typed. */
  readonly separator: string;
  readonly text: string;
}

const IN_QUOTES = `(?:"[^"]+"|'[^']+'|“[^“”]+”|‘[^‘’]+’)`;
const WHOLLY_QUOTED = new RegExp(`^${IN_QUOTES}$`);
/** No comma counts in these, nor in a number such as 1,000. */
const UNPARTED = [
  `(?<=^|, ?)${IN_QUOTES}(?= ?,|$)`,
  LINKS.source,
  HTML_TAG,
  IN_PARENTHESES,
  String.raw`\[[^[\]]*\]|\d,\d{3}\b`,
];
const COMMA = ' ?[,，、] ?| / ';
const COMMA_OR_AND = `(?:${COMMA}| )(?:and|&|&amp;) |${COMMA}`;
const SOFT_SEPARATOR = new RegExp(COMMA_OR_AND);
const AT_COMMAS = new RegExp(`${UNPARTED.join('|')}|(${COMMA})`, 'g');
const AT_COMMAS_OR_AND = new RegExp(`${UNPARTED.join('|')}|(${COMMA_OR_AND})`, 'g');
const ONLY_JOINS = /^(?:[\s/+&]|and)*$/;
/** The most parts that one name is looked for in. */
const LONGEST_RUN = 4;

/** What follows a comma within one name: "Jr.", "Duke of York", "1st Baronet". */
const SUFFIX_OR_TITLE =
  /^(?:[JS]n?r|Junior|Senior|Esq|Ph\.?D|M\.?D|[IVX]+|The (?:Elder|Younger|Great))\.?$|^\d| (?:of|de|du|von|van) |^(?:Lord|Lady|Baron(?:ess)?|Count(?:ess)?|Duke|Duchess|Earl|Viscount|Marqu\w+|King|Queen|Princes?s?|Emperor|Empress)\b/;
const SURNAME_PARTICLE = /^(?:van|von|de|del|della|di|du|da|la|le|al|el|ibn|st\.?) /i;

/** Whether `splitAtCommas` might part this text. */
export function hasSoftSeparator(text: string): boolean {
  return SOFT_SEPARATOR.test(text);
}

/** Reads a line of a list that has no `;`. Throws CellError if a comma may be part of a name. */
export function splitAtCommas(line: string, list: ListKind, isKnown: IsKnown): string[] {
  const kind = LISTED[list];
  const read = (text: string): string => readName(text, kind, isKnown);
  const knows = (text: string): boolean => isKnown(kind, NAME.read(text));
  const typed = tidySpaces(line);
  const isOne = !hasSoftSeparator(typed) && splitLinks(typed).length === 1;
  if (isOne || NAME.unquote(line) !== undefined) return [read(line)];
  if (isKnown(kind, typed)) return [typed];

  const split = splitIntoParts(stripEmphasis(typed), list);
  const parts = joinKnownRuns(joinLinkedTitles(split), knows);
  const [first, second] = parts;
  if (kind === 'character' && first && second) {
    // "Holt, Mira" is how an index writes Mira Holt.
    const inverted = `${second.text} ${first.text}`;
    if (parts.length === 2 && second.separator.includes(',') && knows(inverted)) {
      if (!knows(first.text) || !knows(second.text)) {
        return [read(list === 'aliases' ? typed : inverted)];
      }
    }
    assertPlainList(parts, knows);
  }
  return parts.flatMap(({ text }) => splitLinks(unquote(text))).map(read);
}

function splitIntoParts(text: string, list: ListKind): Part[] {
  const parts: Part[] = [];
  let [start, separator] = [0, ''];
  for (const match of text.matchAll(list === 'characters' ? AT_COMMAS_OR_AND : AT_COMMAS)) {
    if (!match[1]) continue;
    parts.push({ separator, text: text.slice(start, match.index) });
    [start, separator] = [match.index + match[1].length, match[1]];
    if (parts.length > LIMITS.listLength * LONGEST_RUN) throw tooManyNames();
  }
  return [...parts, { separator, text: text.slice(start) }].filter((part) => NAME.read(part.text));
}

export function tooManyNames(): CellError {
  return new CellError(`A cell may list at most ${LIMITS.listLength} names.`);
}

function join(parts: readonly Part[]): Part {
  const text = parts.map((part, at) => (at > 0 ? part.separator : '') + part.text).join('');
  return { separator: parts[0]?.separator ?? '', text };
}

/** Notion follows every title with its page's address, so a comma before that is in the title. */
function joinLinkedTitles(parts: readonly Part[]): Part[] {
  const joined: Part[] = [];
  let start = 0;
  for (const [at, { text }] of parts.entries()) {
    if (countAddresses(text) === 0) continue;
    const run = parts.slice(start, at + 1);
    joined.push(...(/notion\.s|\.md\)$/.test(text) ? [join(run)] : run));
    start = at + 1;
  }
  return [...joined, ...parts.slice(start)];
}

/** Makes one part of each run of parts that is a known name, the longest first. */
function joinKnownRuns(parts: readonly Part[], knows: (text: string) => boolean): Part[] {
  const joined: Part[] = [];
  for (let at = 0; at < parts.length;) {
    let length = Math.min(LONGEST_RUN, parts.length - at);
    while (length > 1 && !knows(join(parts.slice(at, at + length)).text)) length--;
    joined.push(join(parts.slice(at, (at += length))));
  }
  return joined;
}

function assertPlainList(parts: readonly Part[], knows: (text: string) => boolean): void {
  for (const [at, after] of parts.entries()) {
    const before = parts[at - 1];
    if (!before || !mayBeOneName(before, after, parts.length === 2, knows)) continue;
    const both = join([before, after]).text;
    throw new CellError(
      `${quote(both)} could be one name or two. Part names with semicolons: ${quote(`${before.text}; ${after.text}`)} is two, and ${quote(`${both};`)} is one.`,
    );
  }
}

function mayBeOneName(
  before: Part,
  after: Part,
  areAlone: boolean,
  knows: (text: string) => boolean,
): boolean {
  if (isDelimited(after.text) || countAddresses(before.text) > 0) return false;
  const [first, second] = [NAME.read(before.text), NAME.read(after.text)];
  const isEpithet = /^\p{Ll}/u.test(second) && !/^\p{Ll}/u.test(first);
  // "Ferdinand of Castile and León" is one name.
  const continuesRealm = !after.separator.includes(',') && first.includes(' of ');
  if (isEpithet || continuesRealm || SUFFIX_OR_TITLE.test(second)) return !knows(second);
  if (!areAlone || isDelimited(before.text) || /^the /i.test(first)) return false;
  const isWhole = (name: string): boolean => name.includes(' ') && !SURNAME_PARTICLE.test(name);
  if ([first, second].every(isWhole) || [first, second].every(knows)) return false;
  return ![first, second].some((name) => name.includes(' ') && knows(name));
}

/** Whether quotes or a link show where the name starts and ends. */
function isDelimited(text: string): boolean {
  return unquote(text) !== text || text.search(LINKS) === 0 || countAddresses(text) > 0;
}

function unquote(text: string): string {
  return WHOLLY_QUOTED.test(text) ? text.slice(1, -1) : text;
}

/** Links need no comma between them. */
function splitLinks(text: string): string[] {
  const links = text.match(LINKS) ?? [];
  return links.length > 1 && ONLY_JOINS.test(text.replace(LINKS, '')) ? [...links] : [text];
}
