import { PAGE_TYPES, type PageType } from '../page-model.js';

/** Leaves room for a qualifier and `.md` within a file name's 240 bytes. */
const MAX_BYTES = 200;

const INVISIBLE = /[\p{Bidi_Control}\p{Noncharacter_Code_Point}\uFFFD]/gu;
// Without a colon there is no namespace or interwiki prefix, and without a slash no subpage.
const FORBIDDEN = /[\s\p{Cc}\u180E/\\?<>:*|"[\]{}#^_`]/gu;
// MediaWiki refuses what looks like an escape or a signature, and `%%` opens a comment in Obsidian.
const SYNTAX = /%(?=[\da-f]{2}|%)|(?<=&\S+);|~(?=~)/giu;
const DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³])(?= ?\.|$)/i;
const QUALIFIERS = new RegExp(
  `(?: \\((?:${PAGE_TYPES.map(toQualifier).join('|')})(?: \\d+)?\\))+$`,
);

export interface PreferredTitle {
  readonly id: string;
  readonly type: PageType;
  /** From `toValidTitle`. */
  readonly title: string;
}

/** As much of a name as is valid both as a MediaWiki title and as a file name on any system. */
export function toValidTitle(name: string): string {
  const cleaned = name
    .replace(INVISIBLE, '')
    .normalize()
    .replace(FORBIDDEN, ' ')
    .replace(SYNTAX, ' ')
    .replace(/ +/g, ' ')
    .replace(/^[. ]+/, '')
    .replace(/^./u, (first) => first.toUpperCase())
    .normalize();
  const { read } = new TextEncoder().encodeInto(cleaned, new Uint8Array(MAX_BYTES));
  const title = cleaned
    .slice(0, read)
    .replace(/[. ]+$/, '')
    // Obsidian would take a link to `A.md` for one to `A`.
    .replace(/ ?\.(md)$/i, ' $1')
    .replace(DEVICE, '$& (name)');
  return title || 'Unnamed';
}

export function indexTitle({ id, name }: { id: string; name: string }): PreferredTitle {
  return { id, type: 'campaign', title: `${toValidTitle(name)} (campaign)` };
}

/** Equal for any two titles that could collide, with or without a qualifier. */
export function titleKey(title: string): string {
  return foldCase(title).replace(QUALIFIERS, '');
}

/** Maps each id to its preferred title, with a qualifier if an earlier page has that title. */
export function assignUniqueTitles(preferred: readonly PreferredTitle[]): Map<string, string> {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  const titles = new Map<string, string>();
  for (const { id, type, title: plain } of preferred) {
    const namesakes = `${type} ${foldCase(plain)}`;
    let count = (counts.get(namesakes) ?? 0) + 1;
    let title = taken.has(foldCase(plain)) ? withQualifier(plain, type, count) : plain;
    while (taken.has(foldCase(title))) title = withQualifier(plain, type, ++count);
    counts.set(namesakes, count);
    taken.add(foldCase(title));
    titles.set(id, title);
  }
  return titles;
}

function withQualifier(title: string, type: PageType, count: number): string {
  return `${title} (${toQualifier(type)}${count === 1 ? '' : ` ${count}`})`;
}

function toQualifier(type: PageType): string {
  return type.replace('-', ' ');
}

// Going through upper case also equates ß with ss, and the two lower-case sigmas.
function foldCase(title: string): string {
  return title.toLowerCase().toUpperCase().toLowerCase().normalize();
}
