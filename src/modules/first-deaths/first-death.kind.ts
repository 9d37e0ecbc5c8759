import { FIRST_DEATH_RULES } from '../../domain/rules/common/life.js';
import type { FirstDeathFacts } from '../../domain/rules/facts.js';
import { displayName, type DeedKind } from '../deeds/deed-kind.js';
import { FirstDeath, FirstDeathInput } from './first-death.dto.js';

export function blankFirstDeath(character: string): FirstDeathFacts {
  return { kind: 'first-death', character, manner: null, violent: true };
}

export const FIRST_DEATH: DeedKind<FirstDeathFacts, FirstDeathInput, FirstDeath> = {
  ...FIRST_DEATH_RULES,
  input: FirstDeathInput,
  reply: FirstDeath,
  blank: blankFirstDeath,
  searchedFacts: ['manner'],
  title: ({ character }) => `${displayName(character)} dies for the first time`,
};
