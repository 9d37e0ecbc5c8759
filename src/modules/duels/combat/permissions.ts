import { Problem } from '../../../core/api/problems/problem.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { assertPlayable } from '../../../domain/rules/duelling/play-out.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import type { JoinInput, ResolveInput } from '../dto/duel-input.dto.js';
import type { DuelRecord } from '../duel.entity.js';
import { toIds } from '../fighters.js';

const STORYTELLER_FIELDS = ['rolls', 'choices', 'override', 'auto'] as const;

export function assertInputAllowed(
  viewer: Viewer,
  input: ResolveInput & Pick<JoinInput, 'auto'>,
): void {
  const errors = STORYTELLER_FIELDS.filter((field) => input[field] !== undefined).map((field) => ({
    pointer: `/${field}`,
    detail: 'Only a Storyteller may give this.',
  }));
  if (!viewer.may('decideOutcomes') && errors.length > 0)
    throw Problem.ofFields('forbidden', errors);
}

export function assertSpeaksFor(viewer: Viewer, characters: readonly string[], hint = ''): void {
  if (characters.length > 0 && characters.every((id) => viewer.speaksFor(id))) return;
  const detail = `A player fights only with the key's own characters. ${hint}`;
  throw new Problem('forbidden', detail.trim());
}

/** The server can make a fighter's moves only in a refereed duel, and only with a policy. */
export function assertServerMayPlay(ruleset: Ruleset, refereed: boolean, pointer?: string): void {
  const { rule } = assertPlayable(ruleset);
  if (refereed) return;
  const detail =
    'The table fights this duel, so the server makes no moves. Open a duel with refereed: true for that.';
  throw new Problem('invalid-action', detail, {
    rule,
    errors: pointer ? [{ pointer, detail }] : undefined,
  });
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
