import { hash } from 'node:crypto';
import { escape, unescape } from 'node:querystring';
import { isDeepStrictEqual } from 'node:util';
import { InvalidFrontMatterError, parseProperties, withProperty } from './front-matter.js';

/**
 * The properties that a sync wrote, each with a digest of its value, or of each of the sync's items
 * if it is a list. Users add to lists such as `aliases`, so a list is managed item by item.
 */
export type ManagedProperties = ReadonlyMap<string, readonly string[]>;

export interface PropertyChange {
  readonly yaml: string;
  readonly managed: ManagedProperties;
  readonly editedProperties: readonly string[];
  /** The front matter cannot be read, so the sync's properties were removed and none was written. */
  readonly isInvalid?: boolean;
}

/** What release 0.1.0 wrote in place of the digest of a value that is not a list. */
const NO_DIGEST = 'all';

// The list is kept in the section, since Obsidian drops comments when it rewrites front matter.
export const MANAGED_COMMENT = /<!-- quickening:properties((?: [^\s<>]+)*) -->/;

/** Where a property starts: not at an indented line, or at an item of a list. */
const PROPERTY_START = /^(?=[^\s-])/m;

/** Replaces the properties that `section` lists as the sync's with `wanted`. */
export function editProperties(
  yaml: string,
  section: string,
  wanted: ReadonlyMap<string, unknown>,
): PropertyChange {
  const edit = (text: string, values: typeof wanted): PropertyChange | undefined => {
    try {
      return withManagedProperties(text, readManagedProperties(text, section, wanted), values);
    } catch (error) {
      if (error instanceof InvalidFrontMatterError) return undefined;
      throw error;
    }
  };
  const change = edit(yaml, wanted);
  if (change) return change;
  // The sync's properties may have become secret, and each can still be read by itself.
  const rest = yaml.split(PROPERTY_START).map((one) => edit(one, new Map())?.yaml ?? one);
  return { yaml: rest.join(''), managed: new Map(), editedProperties: [], isInvalid: true };
}

function readManagedProperties(
  yaml: string,
  section: string,
  wanted: ReadonlyMap<string, unknown>,
): ManagedProperties {
  const words = MANAGED_COMMENT.exec(section)?.[1]?.split(' ').filter(Boolean) ?? [];
  const managed = new Map(
    words.map((word) => {
      const [key = '', ...digests] = word.split('/');
      return [unescape(key.replaceAll('+', ' ')), digests];
    }),
  );
  const undigested = [...managed].filter(([, digests]) => digests.includes(NO_DIGEST));
  if (undigested.length === 0) return managed;
  const found = parseProperties(yaml);
  const lines = new Set(section.split('\n').map(toShownLetters));
  for (const [key] of undigested) {
    const present = found.get(key);
    const value = typeof present === 'number' ? String(present) : present;
    if (typeof value === 'string' && (value === wanted.get(key) || isGenerated(key, value, lines)))
      managed.set(key, [digest(value)]);
  }
  return managed;
}

/** The infobox repeats every property but the type and the slug, which are not prose. */
function isGenerated(key: string, value: string, sectionLines: ReadonlySet<string>): boolean {
  if (key === 'type') return /^(character|place|chronicle|campaign)$/.test(value);
  if (key === 'slug') return /^[\p{Ll}\p{Lo}\p{M}\p{N}-]+$/u.test(value);
  return sectionLines.has(toShownLetters(key === 'name' ? value : key + value));
}

/** Leaves out the targets of labelled links, entities, punctuation and letter case. */
function toShownLetters(markdown: string): string {
  return markdown.replace(/\[\[[^[\]|]*\||&#?\w+;|[^\p{L}\p{N}]/gu, '').toLowerCase();
}

export function toManagedComment(managed: ManagedProperties): string {
  const words = [...managed].map(([key, digests]) =>
    [escape(key).replaceAll('%20', '+'), ...digests].join('/'),
  );
  return ['<!-- quickening:properties', ...words, '-->'].join(' ');
}

/** Replaces the properties managed `before` with `wanted`. A value that the user set is kept. */
function withManagedProperties(
  yaml: string,
  before: ManagedProperties,
  wanted: ReadonlyMap<string, unknown>,
): PropertyChange {
  const found = parseProperties(yaml);
  const managed = new Map<string, string[]>();
  const editedProperties: string[] = [];
  let after = yaml;
  for (const key of new Set([...wanted.keys(), ...before.keys()])) {
    const present = found.get(key);
    const { value, digests } = mergeProperty(present, before.get(key), wanted.get(key));
    if (digests) managed.set(key, digests);
    else if (before.has(key) && value !== undefined && !Array.isArray(value))
      editedProperties.push(key);
    if (!isDeepStrictEqual(value, present)) after = withProperty(after, key, value);
  }
  // Throws if the edit does not fit the layout of the user's YAML.
  if (after !== yaml) parseProperties(after);
  return { yaml: after, managed, editedProperties };
}

function mergeProperty(
  present: unknown,
  previous: readonly string[] | undefined,
  wanted: unknown,
): { value: unknown; digests?: string[] } {
  const items: unknown[] = [present ?? []].flat();
  const userItems = items.filter((item) => !previous?.includes(digest(item)));
  const isShared = Array.isArray(present) && (previous !== undefined || Array.isArray(wanted));
  if (userItems.length > 0 && !isShared) return { value: present };
  if (wanted === undefined) return { value: userItems.length > 0 ? userItems : undefined };
  if (!Array.isArray(wanted) && userItems.length === 0)
    return { value: wanted, digests: [digest(wanted)] };
  const syncItems = [wanted].flat().filter((item) => !userItems.includes(item));
  const all = [...syncItems, ...userItems];
  const isSame = Array.isArray(present) && haveSameItems(all, items);
  return { value: isSame ? present : all, digests: syncItems.map(digest) };
}

function haveSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item) => b.includes(item));
}

/** An editor may drop the quotes around a year, which is no change to the value. */
function digest(item: unknown): string {
  return hash('sha256', JSON.stringify(typeof item === 'number' ? `${item}` : item)).slice(0, 8);
}
