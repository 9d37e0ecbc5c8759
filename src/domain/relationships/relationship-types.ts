import { foldText } from '../text/unicode.js';

// Projected rows store each type's inverse, so a change to these tables needs a rebuild.

/** The types that read the same from both sides. */
const MUTUAL = [
  ...['spouse', 'lover', 'partner', 'betrothed', 'sibling', 'twin', 'cousin', 'relative'],
  ...['friend', 'ally', 'companion', 'colleague', 'acquaintance', 'enemy', 'rival'],
];

const OPPOSITES = [
  ['parent', 'child'],
  ['grandparent', 'grandchild'],
  ['ancestor', 'descendant'],
  ['guardian', 'ward'],
  ['employer', 'employee'],
  ['master', 'servant'],
  ['teacher', 'pupil'],
] as const;

/** The narrower names of a type. Their inverse is the type's, since it cannot tell a gender. */
const VARIANTS = new Map([
  ['spouse', ['husband', 'wife']],
  ['sibling', ['brother', 'sister']],
  ['parent', ['father', 'mother']],
  ['child', ['son', 'daughter']],
  ['grandparent', ['grandfather', 'grandmother']],
  ['grandchild', ['grandson', 'granddaughter']],
  ['teacher', ['mentor']],
  ['pupil', ['student', 'apprentice']],
]);

const INVERSES = new Map<string, string>([
  ...MUTUAL.map((type) => [type, type] as const),
  ...OPPOSITES,
  ...OPPOSITES.map(([one, other]) => [other, one] as const),
]);

const GENERAL_TYPES = new Map(
  [...VARIANTS].flatMap(([type, variants]) => variants.map((variant) => [variant, type] as const)),
);

/** How a relationship reads from each side: "character is `type` of other". */
export interface RelationshipTypes {
  readonly type: string;
  /** As it was stated. If null, a common type has its own. */
  readonly inverseType: string | null;
}

/** The form in which types are compared. */
export function toTypeKey(type: string): string {
  return foldText(type);
}

/** The key of the type that includes this one, such as `parent` for "Father", or else its own. */
export function generalTypeOf(type: string): string {
  const key = toTypeKey(type);
  return GENERAL_TYPES.get(key) ?? key;
}

/** The keys that a filter on this type matches: `parent` includes `father` and `mother`. */
export function typeKeysWithin(type: string): string[] {
  const key = toTypeKey(type);
  return [key, ...(VARIANTS.get(key) ?? [])];
}

/** What the other is of the character, or null if that is unknown. */
export function inverseOf({ type, inverseType }: RelationshipTypes): string | null {
  return inverseType ?? INVERSES.get(generalTypeOf(type)) ?? null;
}
