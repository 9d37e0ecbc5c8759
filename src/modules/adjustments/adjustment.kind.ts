import type { AdjustmentFacts } from '../../domain/rules/facts.js';

export function blankAdjustment(character: string): AdjustmentFacts {
  return { kind: 'adjustment', character, reason: '', sheet: {}, add: {} };
}
