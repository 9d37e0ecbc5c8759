import type { Scope } from '../../../core/auth/scope.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { Problem } from '../../../core/api/problems/problem.js';
import { ThreeRules } from '../../../domain/rules/three-rules.js';
import type { TheRule } from '../../../domain/rules/verdict.js';
import type { ResolveInput } from '../dto/duel-input.dto.js';
import { idsOf, type DuelRecord } from '../duel.js';

const STORYTELLERS_FIELDS = ['rolls', 'choices', 'override'] as const;

export function assertMayGive(viewer: Viewer, input: ResolveInput): void {
  const errors = STORYTELLERS_FIELDS.filter((field) => input[field] !== undefined).map((field) => ({
    pointer: `/${field}`,
    detail: 'Only a Storyteller may give this.',
  }));
  if (!viewer.may('decideOutcomes') && errors.length > 0)
    throw Problem.ofFields('forbidden', errors);
}

export function assertSpeaksFor(viewer: Viewer, characters: readonly string[], more = ''): void {
  if (characters.length > 0 && characters.every((id) => viewer.speaksFor(id))) return;
  throw new Problem(
    'forbidden',
    `A player fights only with the key's own characters. ${more}`.trim(),
  );
}

/** Who tries to break off. A player whose fighter is down cannot walk away from the last blow. */
export function whoTries(viewer: Viewer, duel: DuelRecord, named?: string): string[] {
  const trying = named ? [named] : idsOf(duel.fighters).filter((id) => viewer.speaksFor(id));
  assertSpeaksFor(viewer, trying);
  if (!viewer.may('decideOutcomes') && trying.every((id) => duel.standing.conditions[id]?.down))
    throw new Problem('forbidden', 'Only a Storyteller may break off for a fighter who is down.');
  return trying;
}

/** C4, for a Rule that this write would break. */
export function assertMayBreak({ campaign }: Scope, rule: TheRule, override = false): void {
  if (ThreeRules.refuses(campaign.enforcement, override)) ThreeRules.assertNoBreach([{ rule }]);
}

/** What stands in a player's way may be a secret. */
export function askTheStoryteller(): Problem {
  const detail = 'This does not fit the timeline. Ask the Storyteller.';
  return new Problem('timeline-conflict', detail, { conflicts: [] });
}
