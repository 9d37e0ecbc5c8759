// The model of the two clocks. It starts from nothing after every write and shares no code with
// src/timeline, so the two agree only if both follow the design.
import type { StoryDate } from '../../../../src/domain/dates/story-date.js';
import { peopleOf, type Facts } from '../../../../src/domain/rules/facts.js';

/** A deed as it was told. A character's id is also its slug, its name and the id of its birth. */
export interface Told {
  id: string;
  entry: number;
  facts: Facts;
  date: StoryDate;
  /** For a deed told without a date: how far the present had got. */
  floor: number | null;
  after: string | null;
  /** Who died in it when it was written. */
  dies: string[];
}

export type Cause = 'conflict' | 'false-claim' | 'refused-by-rules';

export class Refused extends Error {
  constructor(readonly why: Cause) {
    super(why);
  }
}

export const castOf = ({ facts }: Pick<Told, 'facts'>) =>
  peopleOf(facts).map(({ character }) => character);

export const hasFirstDeath = (deeds: Told[], character: string) =>
  deeds.some(({ facts }) => facts.kind === 'first-death' && facts.character === character);
