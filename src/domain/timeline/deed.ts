import { shiftYears, type Point } from '../dates/point.js';
import type { StoryDate } from '../dates/story-date.js';
import type { CharacterState } from '../rules/character-state.js';
import type { SuppliedRolls } from '../rules/dice/dice.js';
import { peopleOf, type Facts, type Role, otherCharactersIn } from '../rules/facts.js';
import { sameJson } from '../rules/sheets/copy.js';
import type { Verdict } from '../rules/verdict.js';
import type { Visibility } from '../visibility.js';

/** A deed as the Storyteller told it. A birth has its character's id. */
export interface Deed<F extends Facts = Facts> {
  readonly id: string;
  /** Its place in the order of entry, which breaks ties. Amending keeps it. */
  readonly entry: number;
  readonly facts: F;
  readonly date: StoryDate;
  /** For a deed told without a date: how far the present had got when it was entered. */
  readonly notBefore: Point | null;
  readonly after: string | null;
  readonly place: string | null;
  readonly seed: string;
  readonly rolls: SuppliedRolls;
  /** Its people's slugs when they were first named in it, so that a rename changes no dice. */
  readonly slugs: Readonly<Record<string, string>>;
  readonly visibility: Visibility;
  readonly victorVisibility: Visibility;
  readonly override: boolean;
  readonly notes: string | null;
}

/** A deed of which nothing but its facts and date was told. */
export const DEED_DEFAULTS: Omit<Deed, 'id' | 'entry' | 'facts' | 'date'> = {
  notBefore: null,
  after: null,
  place: null,
  seed: '',
  rolls: {},
  slugs: {},
  visibility: 'public',
  victorVisibility: 'public',
  override: false,
  notes: null,
};

/** What a verdict adds to the order of things. */
export interface Casualties {
  /** Who dies in it. */
  readonly dies: readonly string[];
  /** The Games that lose an immortal in it or, for a Prize, the Game that it ends. */
  readonly games: readonly number[];
}

export interface Placement {
  /** The last point at which it could sit. */
  readonly latest: Point;
  readonly point: Point;
  /** Sorts deeds into the order of the world; see position.ts. */
  readonly position: string;
}

export type PlacedDeed<F extends Facts = Facts> = Deed<F> & Casualties & Placement;

export type States = Readonly<Record<string, CharacterState>>;

export interface Outcome {
  readonly verdict: Verdict;
  readonly rulesetVersion: number;
  /** Its people just after it. */
  readonly states: States;
}

export interface Span {
  /** The bounds to which an approximate date stretches when it must. */
  readonly earliest: Point;
  readonly start: Point;
  readonly end: Point;
  readonly limit: Point;
}

const STRETCH_YEARS = 10;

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
  const { visibility, victorVisibility, override, notes } = deed;
  // prettier-ignore
  return {
    id, entry, facts, date, notBefore, after, place, seed, rolls, slugs,
    visibility, victorVisibility, override, notes,
  };
}

/**
 * Spelt out, because in Node 20 an object that starts with a spread and then gains fields has a
 * hidden class of its own. That multiplies an import's memory, and slows every read of a field.
 */
export function placedDeed(
  deed: Deed,
  { dies, games }: Casualties,
  placement: Placement,
): PlacedDeed {
  const { id, entry, facts, date, notBefore, after, place, seed, rolls, slugs } = deed;
  const { visibility, victorVisibility, override, notes } = deed;
  const { latest, point, position } = placement;
  // prettier-ignore
  return {
    id, entry, facts, date, notBefore, after, place, seed, rolls, slugs,
    visibility, victorVisibility, override, notes, dies, games, latest, point, position,
  };
}

export function charactersIn({ facts }: Pick<Deed, 'facts'>): string[] {
  return peopleOf(facts).map(({ character }) => character);
}

export function sameStates(a: States, b: States): boolean {
  return Object.keys({ ...a, ...b }).every((character) => sameJson(a[character], b[character]));
}

export function roleIn({ facts }: Deed, character: string): Role | undefined {
  return peopleOf(facts).find((person) => person.character === character)?.role;
}

/** The character whose birth or First Death this is: a deed that all the others follow. */
export function beginningOf({ facts }: Deed): string | undefined {
  return facts.kind === 'birth' || facts.kind === 'first-death' ? facts.character : undefined;
}

/** Whose birth, First Death or death this is. */
export function landmarksIn(deed: Deed & Casualties): readonly string[] {
  const beginning = beginningOf(deed);
  return beginning ? [beginning] : deed.dies;
}

/** Whose row in `lives` it bears on. An action may awaken another character. */
export function livesIn(deed: PlacedDeed): string[] {
  return [...landmarksIn(deed), ...otherCharactersIn(deed.facts)];
}
