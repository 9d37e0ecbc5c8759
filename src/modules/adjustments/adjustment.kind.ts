import { Problem } from '../../core/api/problems/problem.js';
import { amendField } from '../../domain/json/merge-patch.js';
import { patched } from '../../domain/patch.js';
import { ADJUSTMENT_RULES } from '../../domain/rules/common/adjustment.js';
import type { AdjustmentFacts } from '../../domain/rules/facts.js';
import { displayName, type DeedKind } from '../deeds/deed-kind.js';
import { Adjustment, AdjustmentInput } from './adjustment.dto.js';

export function blankAdjustment(character: string): AdjustmentFacts {
  return { kind: 'adjustment', character, reason: '', sheet: {}, add: {} };
}

export const ADJUSTMENT: DeedKind<AdjustmentFacts, AdjustmentInput, Adjustment> = {
  ...ADJUSTMENT_RULES,
  input: AdjustmentInput,
  reply: Adjustment,
  onlyChangesSheet: true,
  blank: blankAdjustment,

  toFacts(before, { reason, sheet, add, insist }) {
    const facts = patched(before, {
      reason,
      insist,
      sheet: amendField(before.sheet, sheet),
      add: amendField(before.add, add),
    });
    if (Object.keys({ ...facts.sheet, ...facts.add }).length > 0) return facts;
    throw Problem.ofField('invalid-request', '/sheet', 'Say what changes, in "sheet" or in "add".');
  },

  toReply({ facts }, { people, showsChoices }) {
    const { sheet, add } = showsChoices ? facts : { sheet: {}, add: {} };
    return { character: people.get(facts.character), reason: facts.reason, sheet, add };
  },

  searchedFacts: ['reason'],
  title: ({ character, reason }) => `${displayName(character)}'s sheet is adjusted: ${reason}`,
};
