import { Problem } from '../../../core/api/problems/problem.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { ThreeRules } from '../../../domain/rules/three-rules.js';
import type { TheRule } from '../../../domain/rules/verdict.js';
import type { ResolveInput } from '../dto/duel-input.dto.js';
import type { DuelRecord } from '../duel.entity.js';
import { toIds } from '../fighters.js';

const STORYTELLER_FIELDS = ['rolls', 'choices', 'override'] as const;

export function assertInputAllowed(viewer: Viewer, input: ResolveInput): void {
  const errors = STORYTELLER_FIELDS.filter((field) => input[field] !== undefined).map((field) => ({
    pointer: `/${field}`,
    detail: 'Only a Storyteller may give this.',
  }));
  if (!viewer.may('decideOutcomes') && errors.length > 0)
    throw Problem.ofFields('forbidden', errors);
}

export function assertSpeaksFor(viewer: Viewer, characters: readonly string[], hint = ''): void {
  if (characters.length > 0 && characters.every((id) => viewer.speaksFor(id))) return;
  throw new Problem(
    'forbidden',
    `A player fights only with the key's own characters. ${hint}`.trim(),
  );
}

/** A player may not break off for a fighter who is down, which would escape the final blow. */
export function findFightersBreakingOff(
  viewer: Viewer,
  duel: DuelRecord,
  namedId?: string,
): string[] {
  const ids = namedId ? [namedId] : toIds(duel.fighters).filter((id) => viewer.speaksFor(id));
  assertSpeaksFor(viewer, ids);
  if (!viewer.may('decideOutcomes') && ids.every((id) => duel.standing.conditions[id]?.down))
    throw new Problem('forbidden', 'Only a Storyteller may break off for a fighter who is down.');
  return ids;
}

/** Applies the campaign's enforcement (C4) to a Rule that the write would break. */
export function assertMayBreakRule({ campaign }: Scope, rule: TheRule, override = false): void {
  if (ThreeRules.refuses(campaign.enforcement, override)) ThreeRules.assertNoBreach([{ rule }]);
}

/** A timeline conflict without its cause, which may be a secret from the player. */
export function redactedConflict(): Problem {
  const detail = 'This does not fit the timeline. Ask the Storyteller.';
  return new Problem('timeline-conflict', detail, { conflicts: [] });
}
