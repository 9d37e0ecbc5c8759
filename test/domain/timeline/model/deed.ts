// This folder is a reference model of the timeline. It recomputes everything after each write and
// shares no code with src/domain/timeline, so a bug in the engine shows as a difference.
import type { StoryDate } from '../../../../src/domain/dates/story-date.js';
import { peopleOf, type Facts } from '../../../../src/domain/rules/facts.js';

/** A deed before placing. A character's id is also the slug, the name and the birth's id. */
export interface ModelDeed {
  id: string;
  entry: number;
  facts: Facts;
  date: StoryDate;
  /** For an undated deed: the latest point used within the present when the deed was written. */
  floor: number | null;
  after: string | null;
  /** The characters who died in the deed when it was written. */
  dies: string[];
}

export type RefusalReason = 'conflict' | 'false-claim' | 'refused-by-rules';

export class ModelRefusal extends Error {
  constructor(readonly reason: RefusalReason) {
    super(reason);
  }
}

export const participantIds = ({ facts }: Pick<ModelDeed, 'facts'>) =>
  peopleOf(facts).map(({ character }) => character);

export const hasFirstDeath = (deeds: ModelDeed[], character: string) =>
  deeds.some(({ facts }) => facts.kind === 'first-death' && facts.character === character);
