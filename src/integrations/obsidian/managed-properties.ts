import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { parseProperties, withProperty } from './front-matter.js';

/**
 * The properties that a sync wrote, each with digests of the sync's items if it is a list. Users
 * add to lists such as `aliases` and `tags`, so a list is managed item by item.
 */
export type ManagedProperties = ReadonlyMap<string, readonly string[]>;

/** Takes the place of the digests for a property that is not a list. */
const WHOLE = 'all';

// The list is kept in the section, since Obsidian drops comments when it rewrites front matter.
const COMMENT = /<!-- quickening:properties((?: [^\s<>]+)*) -->/;

export function parseManagedComment(section: string): ManagedProperties {
  const words = COMMENT.exec(section)?.[1]?.split(' ').filter(Boolean) ?? [];
  return new Map(
    words.map((word) => {
      const [key = '', ...digests] = word.split('/');
      return [key.replaceAll('+', ' '), digests];
    }),
  );
}

export function toManagedComment(managed: ManagedProperties): string {
  const words = [...managed].map(([key, digests]) =>
    [key.replaceAll(' ', '+'), ...digests].join('/'),
  );
  return ['<!-- quickening:properties', ...words, '-->'].join(' ');
}

/** Replaces the properties managed `before` with `wanted`. A key that the user set is kept. */
export function withManagedProperties(
  yaml: string,
  before: ManagedProperties,
  wanted: ReadonlyMap<string, unknown>,
): { yaml: string; managed: ManagedProperties } {
  const found = parseProperties(yaml);
  const managed = new Map<string, string[]>();
  let after = yaml;
  for (const key of new Set([...wanted.keys(), ...before.keys()])) {
    const present = found.get(key);
    const { value, digests } = mergeProperty(present, before.get(key), wanted.get(key));
    if (digests) managed.set(key, digests);
    if (!isDeepStrictEqual(value, present)) after = withProperty(after, key, value);
  }
  // Throws if the edit does not fit the layout of the user's YAML.
  if (after !== yaml) parseProperties(after);
  return { yaml: after, managed };
}

function mergeProperty(
  present: unknown,
  previous: readonly string[] | undefined,
  wanted: unknown,
): { value: unknown; digests?: string[] } {
  const items: unknown[] = [present ?? []].flat();
  const canJoin = Array.isArray(present) && Array.isArray(wanted);
  if (!previous && items.length > 0 && !canJoin) return { value: present };
  const userItems = previous?.includes(WHOLE)
    ? []
    : items.filter((item) => !previous?.includes(digest(item)));
  if (wanted === undefined) return { value: userItems.length > 0 ? userItems : undefined };
  if (!Array.isArray(wanted) && userItems.length === 0) return { value: wanted, digests: [WHOLE] };
  const syncItems = [wanted].flat().filter((item) => !userItems.includes(item));
  const all = [...syncItems, ...userItems];
  const isSame = Array.isArray(present) && haveSameItems(all, items);
  return { value: isSame ? present : all, digests: syncItems.map(digest) };
}

function haveSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item) => b.includes(item));
}

function digest(item: unknown): string {
  return hash('sha256', JSON.stringify(item)).slice(0, 8);
}
