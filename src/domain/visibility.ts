import { groupBy, minBy, uniq } from 'es-toolkit';

/** From the most open to the most secret. */
export const VISIBILITIES = ['public', 'watchers', 'storyteller'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export function mostSecret(...levels: readonly Visibility[]): Visibility {
  return VISIBILITIES.findLast((level) => levels.includes(level)) ?? 'public';
}

export function mostOpen(...levels: readonly Visibility[]): Visibility {
  return VISIBILITIES.find((level) => levels.includes(level)) ?? 'storyteller';
}

export function isMoreOpen(level: Visibility, than: Visibility): boolean {
  return VISIBILITIES.indexOf(level) < VISIBILITIES.indexOf(than);
}

/** Who sees a thing: the roles that see its `visibility`, and the players of these characters. */
export interface Secrecy {
  readonly visibility: Visibility;
  readonly knownTo: readonly string[];
}

export const PUBLIC = { visibility: 'public', knownTo: [] } as const satisfies Secrecy;

/** A level that no player is let in on. */
export function atLevel(visibility: Visibility): Secrecy {
  return { visibility, knownTo: [] };
}

/**
 * The `visibility` that a request means for a new thing, or undefined for the usual default. One that
 * names who knows it is meant as a secret.
 */
export function impliedVisibility({
  visibility,
  knownTo,
}: Partial<Secrecy>): Visibility | undefined {
  return visibility ?? (knownTo?.length ? 'storyteller' : undefined);
}

export function withImpliedVisibility<Input extends Partial<Secrecy>>(input: Input): Input {
  return { ...input, visibility: impliedVisibility(input) };
}

export function secrecyOf({ visibility, knownTo }: Secrecy): Secrecy {
  return { visibility, knownTo };
}

/** Whether the player of this character sees the thing. */
export function isKnownTo({ visibility, knownTo }: Secrecy, character: string): boolean {
  return visibility === 'public' || knownTo.includes(character);
}

/** The secrecy of a thing that only those see who see all of these. */
export function seenByAll(...things: readonly Secrecy[]): Secrecy {
  const [first, ...rest] = things.filter(({ visibility }) => visibility !== 'public');
  if (!first) return PUBLIC;
  return {
    visibility: mostSecret(...things.map(({ visibility }) => visibility)),
    knownTo: first.knownTo.filter((id) => rest.every((other) => isKnownTo(other, id))),
  };
}

/** Whether everyone who sees `inner` sees `outer` too. */
export function isWithin(inner: Secrecy, outer: Secrecy): boolean {
  return (
    !isMoreOpen(inner.visibility, outer.visibility) &&
    inner.knownTo.every((id) => isKnownTo(outer, id))
  );
}

/** Hides a thing from everyone who does not see `limit`. */
export function restrictTo<Thing extends Secrecy>(thing: Thing, limit: Secrecy): Thing {
  return isWithin(thing, limit) ? thing : { ...thing, ...seenByAll(thing, limit) };
}

/**
 * Keeps one of the items that have the same key, which the readers of any of them see. It has the
 * place of the least secret one, so that a hidden copy changes nobody's order.
 */
export function uniteCopies<Item extends Secrecy>(
  items: readonly Item[],
  keyOf: (item: Item) => readonly unknown[],
): Item[] {
  const groups = groupBy([...items.entries()], ([, item]) => JSON.stringify(keyOf(item)));
  const knowersByIndex = new Map(
    Object.values(groups).map((copies) => [
      minBy(copies, ([, { visibility }]) => VISIBILITIES.indexOf(visibility))?.[0],
      uniq(copies.flatMap(([, { knownTo }]) => knownTo)),
    ]),
  );
  return items.flatMap((item, index) => {
    const knownTo = knowersByIndex.get(index);
    return knownTo ? [{ ...item, knownTo }] : [];
  });
}

/**
 * The secrecy that something needs to stay as secret as it was, when a character who hid it as
 * `before` does is replaced by one who hides it as `after` does.
 */
export function keepSecrecy(
  own: Secrecy,
  before: Secrecy = PUBLIC,
  after: Secrecy = PUBLIC,
): Secrecy {
  return isWithin(seenByAll(own, after), before) ? secrecyOf(own) : seenByAll(own, before);
}

/** A deed or a report. Its one `knownTo` shows both the thing itself and its victor. */
export interface DeedSecrecy extends Secrecy {
  readonly victorVisibility: Visibility;
}

export function secrecyOfVictor({ victorVisibility, knownTo }: DeedSecrecy): Secrecy {
  return { visibility: victorVisibility, knownTo };
}

/** Hides a deed from everyone who does not see `whole`, and its victor likewise with `victor`. */
export function restrictDeed(
  deed: DeedSecrecy,
  whole: Secrecy,
  victor: Secrecy = PUBLIC,
): DeedSecrecy {
  const isKept = isWithin(deed, whole) && isWithin(secrecyOfVictor(deed), victor);
  return {
    visibility: mostSecret(deed.visibility, whole.visibility),
    victorVisibility: mostSecret(deed.victorVisibility, victor.visibility),
    knownTo: isKept ? deed.knownTo : seenByAll(deed, secrecyOfVictor(deed), whole, victor).knownTo,
  };
}

export const DEFAULT_KIND_VISIBILITY = 'watchers';

export interface CharacterSecrecy extends Secrecy {
  readonly publicKind: string | null;
  /** Who sees through `publicKind`. */
  readonly kindVisibility: Visibility;
  /** That of the deed which made an immortal of a mortal or a pre-immortal. */
  readonly waking?: Secrecy | null;
}

/**
 * Who sees through the character's `publicKind`, apart from their own player. `knownTo` opens one
 * secret: that a hidden character exists, or else the disguise.
 */
export function secrecyOfKind(character: CharacterSecrecy): Secrecy {
  const { publicKind, kindVisibility, visibility, knownTo } = character;
  if (publicKind === null) return PUBLIC;
  return { visibility: kindVisibility, knownTo: visibility === 'public' ? knownTo : [] };
}

/** Who knows that the character is an immortal. */
export function secrecyOfNature(character: CharacterSecrecy): Secrecy {
  return seenByAll(character, secrecyOfKind(character), character.waking ?? PUBLIC);
}
