import { Problem } from '../../../core/api/problems/problem.js';
import { assertNoStorytellerFields } from '../../../core/auth/storyteller-fields.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { assertPlayable, isRefereedByDefault } from '../../../domain/rules/duelling/play-out.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import type { DuelInput, JoinInput, ResolveInput } from '../dto/duel-input.dto.js';
import { isChallenge } from '../duel-status.js';
import type { DuelRecord } from '../duel.entity.js';
import { challengerOf, toIds } from '../fighters.js';

const STORYTELLER_FIELDS = ['rolls', 'choices', 'override', 'auto'] as const;

export function assertInputAllowed(
  viewer: Viewer,
  input: ResolveInput & Pick<JoinInput, 'auto'>,
): void {
  if (viewer.may('decideOutcomes')) return;
  assertNoStorytellerFields(STORYTELLER_FIELDS.filter((field) => input[field] !== undefined));
}

export function assertSpeaksFor(viewer: Viewer, characters: readonly string[], hint = ''): void {
  if (characters.length > 0 && characters.every((id) => viewer.speaksFor(id))) return;
  const detail = `A player fights only with the key's own characters. ${hint}`;
  throw new Problem('forbidden', detail.trim());
}

export function assertMayDelete(viewer: Viewer, duel: DuelRecord): void {
  const challenger = isChallenge(duel) && challengerOf(duel);
  if (viewer.may('decideOutcomes') || (challenger && viewer.plays(challenger))) return;
  const detail = "A player may only withdraw a challenge that the key's own character made.";
  throw new Problem('forbidden', detail);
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

/** Listing fighters in `auto` asks for a refereed duel. */
export function resolveRefereed(
  ruleset: Ruleset,
  { refereed: stated, auto = [] }: DuelInput,
): boolean {
  const refereed = stated ?? (auto.length > 0 || isRefereedByDefault(ruleset));
  if (auto.length > 0) assertServerMayPlay(ruleset, refereed, '/auto');
  if (refereed && !ruleset.swordplay) {
    const detail = `The ruleset ${ruleset.id} has no rules for swordplay, so the table fights.`;
    throw Problem.ofField('invalid-action', '/refereed', detail);
  }
  return refereed;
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
