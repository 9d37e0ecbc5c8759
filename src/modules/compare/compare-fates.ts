import type { PlainReference } from '../../core/api/fields/plain-reference.js';
import { isEqual } from 'es-toolkit';
import { ASPECTS, type Aspect, type Comparison, type Fate } from './compare.dto.js';

export interface CharacterFate {
  readonly character: PlainReference;
  readonly sortName: string;
  readonly fate: Fate;
}

export interface KeyedComparison {
  readonly comparison: Comparison;
  /** Sorts by name, and is unique. It holds only what the reader sees. */
  readonly key: string;
}

/** Records are compared by id, so that a new name is no difference. */
const VALUES: Record<Exclude<Aspect, 'existence'>, (fate: Fate) => unknown> = {
  status: ({ status }) => status,
  death: ({ death }) => death && [death.date.value, death.place?.id, death.cause],
  killer: ({ killer }) => killer?.id,
  heads: ({ heads }) => heads,
  holder: ({ holder }) => [holder.account, holder.character?.id],
};

/** The characters who differ between two campaigns, each of which is given by character id. */
export function compareFates(
  ours: ReadonlyMap<string, CharacterFate>,
  theirs: ReadonlyMap<string, CharacterFate>,
): KeyedComparison[] {
  return [...new Map([...theirs, ...ours])].flatMap(([id, { character, sortName }]) => {
    const here = ours.get(id)?.fate ?? null;
    const there = theirs.get(id)?.fate ?? null;
    const differences = findDifferences(here, there);
    if (differences.length === 0) return [];
    // A slug is unique only within its campaign.
    const key = [sortName, character.slug, here ? 'here' : 'there'].join('\t');
    return { key, comparison: { character, differences, here, there } };
  });
}

function findDifferences(here: Fate | null, there: Fate | null): Aspect[] {
  if (!here || !there) return ['existence'];
  return ASPECTS.filter(
    (aspect) => aspect !== 'existence' && !isEqual(VALUES[aspect](here), VALUES[aspect](there)),
  );
}
