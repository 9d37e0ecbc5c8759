import { z } from 'zod';
import { annotationsSchema, NO_ANNOTATIONS } from '../annotations.js';
import { shiftYears, type Point } from '../dates/point.js';
import { dateAt } from '../dates/story-date.js';
import { sameJson } from '../json/clone-json.js';
import type { CharacterState } from '../rules/character-state.js';
import { DeedKindRegistry } from '../rules/deed-kind-registry.js';
import { peopleOf, otherCharactersIn, type Facts, type DeedRole } from '../rules/facts.js';
import type { Verdict } from '../rules/verdict.js';
import {
  anyObject,
  count,
  date,
  flag,
  id,
  list,
  point,
  secrecyFields,
  text,
  visibility,
} from '../schemas.js';
import { mention } from './mention.js';

/** A deed as it was entered. A birth has its character's id. */
export const deedSchema = z.strictObject({
  id,
  /** The order of entry, which breaks ties. An amendment keeps it. */
  entry: count,
  /** `deedEventSchemas` replaces this with the facts of the declared kinds. */
  facts: anyObject,
  date,
  /** For a deed entered without a date: the point of the last deed of the present at that time. */
  notBefore: point.nullable(),
  after: id.nullable(),
  place: id.nullable(),
  seed: text,
  rolls: z.record(text, list(z.int())),
  /** The people's slugs when the deed first named them, so that a rename changes no dice. */
  slugs: z.record(text, text),
  ...secrecyFields,
  victorVisibility: visibility,
  override: flag,
  notes: text.nullable(),
  ...annotationsSchema.shape,
});

export interface Deed<F extends Facts = Facts> extends Readonly<z.infer<typeof deedSchema>> {
  readonly facts: F;
}

export const DEED_DEFAULTS: Omit<Deed, 'id' | 'entry' | 'facts' | 'date'> = {
  notBefore: null,
  after: null,
  place: null,
  seed: '',
  rolls: {},
  slugs: {},
  visibility: 'public',
  knownTo: [],
  victorVisibility: 'public',
  override: false,
  notes: null,
  ...NO_ANNOTATIONS,
};

/** The parts of a verdict that affect where its deed is placed. */
export interface Casualties {
  readonly dies: readonly string[];
  /** The Games that lose an immortal in the deed or, for a Prize, the Game that ends. */
  readonly games: readonly number[];
}

export interface Placement {
  /** The last point at which the deed could be placed. */
  readonly latest: Point;
  readonly point: Point;
  /** Sorts deeds into timeline order; see position.ts. */
  readonly position: string;
}

export type PlacedDeed<F extends Facts = Facts> = Deed<F> & Casualties & Placement;

export type States = Readonly<Record<string, CharacterState>>;

export interface Outcome {
  readonly verdict: Verdict;
  readonly rulesetVersion: number;
  /** The deed's people just after the deed. */
  readonly states: States;
}

export interface Span {
  /** `earliest` and `limit` are how far an approximate date may stretch. */
  readonly earliest: Point;
  readonly start: Point;
  readonly end: Point;
  readonly limit: Point;
}

export const STRETCH_YEARS = 10;

export function spanOf({ date, notBefore }: Deed): Span {
  const stretch = date.approximate ? STRETCH_YEARS : 0;
  return {
    earliest: notBefore ?? shiftYears(date.start, -stretch),
    start: notBefore ?? date.start,
    end: date.end,
    limit: shiftYears(date.end, stretch),
  };
}

/** The deed without what placing and judging added to it. */
export function withoutPlacement(deed: Deed): Deed {
  const { id, entry, facts, date, notBefore, after, place, seed, rolls, slugs } = deed;
  const { visibility, knownTo, victorVisibility, override, notes } = deed;
  const { tags, sources, fields, externalIds } = deed;
  // prettier-ignore
  return {
    id, entry, facts, date, notBefore, after, place, seed, rolls, slugs,
    visibility, knownTo, victorVisibility, override, notes, tags, sources, fields, externalIds,
  };
}

/**
 * The fields are listed because in Node 20 an object that starts with a spread and then gains
 * fields has a hidden class of its own. That multiplies the memory of an import, and slows every
 * read of a field.
 */
export function placedDeed(
  deed: Deed,
  { dies, games }: Casualties,
  placement: Placement,
): PlacedDeed {
  const { id, entry, facts, date, notBefore, after, place, seed, rolls, slugs } = deed;
  const { visibility, knownTo, victorVisibility, override, notes } = deed;
  const { tags, sources, fields, externalIds } = deed;
  const { latest, point, position } = placement;
  // prettier-ignore
  return {
    id, entry, facts, date, notBefore, after, place, seed, rolls, slugs,
    visibility, knownTo, victorVisibility, override, notes, tags, sources, fields, externalIds,
    dies, games, latest, point, position,
  };
}

export function charactersIn({ facts }: Pick<Deed, 'facts'>): string[] {
  return peopleOf(facts).map(({ character }) => character);
}

export function sameStates(a: States, b: States): boolean {
  return Object.keys({ ...a, ...b }).every((character) => sameJson(a[character], b[character]));
}

export function roleIn({ facts }: Deed, character: string): DeedRole | undefined {
  return peopleOf(facts).find((person) => person.character === character)?.role;
}

/** The character whose birth or First Death the deed is. That character's other deeds follow it. */
export function beginningOf({ facts }: Deed): string | undefined {
  return facts.kind === 'birth' || facts.kind === 'first-death' ? facts.character : undefined;
}

/** The characters whose birth, First Death or death the deed is. */
export function landmarksIn(deed: Deed & Casualties): readonly string[] {
  const beginning = beginningOf(deed);
  return beginning ? [beginning] : deed.dies;
}

/** The characters whose rows in `lives` the deed affects. An action may awaken someone else. */
export function livesIn(deed: PlacedDeed): string[] {
  return [...landmarksIn(deed), ...otherCharactersIn(deed.facts)];
}

/** Names a deed and its date within a sentence: "the beheading of Kane by Connor (1994)". */
export function describeDeed(kinds: DeedKindRegistry, { facts, date, notBefore }: Deed): string {
  const floor =
    notBefore !== null && notBefore > date.start ? `, not before ${dateAt(notBefore).label}` : '';
  return `${kinds.rulesFor(facts).describe(facts, mention)} (${date.label}${floor})`;
}
