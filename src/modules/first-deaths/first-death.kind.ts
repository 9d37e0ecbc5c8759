import type { FirstDeathFacts } from '../../domain/rules/facts.js';

export function blankFirstDeath(character: string): FirstDeathFacts {
  return { kind: 'first-death', character, manner: null, violent: true };
}
