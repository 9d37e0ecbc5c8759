import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { parseProperties, withProperty } from './front-matter.js';

/**
 * The properties that a sync wrote, each with digests of its own items if it is a list. People add
 * to lists such as `aliases` and `tags`, so these are owned item by item.
 */
export type ManagedProperties = ReadonlyMap<string, readonly string[]>;

/** Stands for the digests of a property that is no list. */
const WHOLE = 'all';

// It stands in the section, since Obsidian drops comments from front matter that it rewrites.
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

export function toManagedComment(claims: ManagedProperties): string {
  const words = [...claims].map(([key, digests]) =>
    [key.replaceAll(' ', '+'), ...digests].join('/'),
  );
  return ['<!-- quickening:properties', ...words, '-->'].join(' ');
}

/** Front matter with `wanted` in place of what was claimed before. A key of people's own holds. */
export function withManagedProperties(
  yaml: string,
  before: ManagedProperties,
  wanted: ReadonlyMap<string, unknown>,
): { yaml: string; claims: ManagedProperties } {
  const found = parseProperties(yaml);
  const claims = new Map<string, string[]>();
  let after = yaml;
  for (const key of new Set([...wanted.keys(), ...before.keys()])) {
    const present = found.get(key);
    const { value, claim } = mergeProperty(present, before.get(key), wanted.get(key));
    if (claim) claims.set(key, claim);
    if (!isDeepStrictEqual(value, present)) after = withProperty(after, key, value);
  }
  // Throws if the edit does not fit the way in which their YAML is laid out.
  if (after !== yaml) parseProperties(after);
  return { yaml: after, claims };
}

function mergeProperty(
  present: unknown,
  claimed: readonly string[] | undefined,
  wanted: unknown,
): { value: unknown; claim?: string[] } {
  const items: unknown[] = [present ?? []].flat();
  const canJoin = Array.isArray(present) && Array.isArray(wanted);
  if (!claimed && items.length > 0 && !canJoin) return { value: present };
  const theirs = claimed?.includes(WHOLE)
    ? []
    : items.filter((item) => !claimed?.includes(digest(item)));
  if (wanted === undefined) return { value: theirs.length > 0 ? theirs : undefined };
  if (!Array.isArray(wanted) && theirs.length === 0) return { value: wanted, claim: [WHOLE] };
  const ours = [wanted].flat().filter((item) => !theirs.includes(item));
  const all = [...ours, ...theirs];
  const isSame = Array.isArray(present) && haveSameItems(all, items);
  return { value: isSame ? present : all, claim: ours.map(digest) };
}

function haveSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item) => b.includes(item));
}

function digest(item: unknown): string {
  return createHash('sha256').update(JSON.stringify(item)).digest('hex').slice(0, 8);
}
