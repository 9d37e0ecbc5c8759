import { Problem } from '../../core/api/problems/problem.js';
import { assertNoStorytellerFields } from '../../core/auth/storyteller-fields.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { assertNoStorytellerField, secondsSpent } from '../../domain/rules/common/action.js';
import { hasTimeFor, type Clock } from '../../domain/rules/common/time.js';
import type { ActionFacts } from '../../domain/rules/facts.js';
import type { Action, Ruleset } from '../../domain/rules/ruleset.js';
import type { Deed } from '../../domain/timeline/deed.js';
import type { DeedInput } from '../deeds/dto/deed-input.dto.js';
import { toDetails } from './action-facts.js';
import type { Action as ActionView, ActionInput } from './action.dto.js';

const STORYTELLERS_FIELDS = [
  'date',
  'after',
  'rolls',
  'seed',
  'override',
  'visibility',
  'knownTo',
] as const;

/** Nobody but the Storyteller chooses the dice, when something happens, or who sees it. */
export function assertMayState(viewer: Viewer, input: DeedInput): void {
  if (viewer.may('decideOutcomes')) return;
  assertNoStorytellerFields(STORYTELLERS_FIELDS.filter((field) => input[field] !== undefined));
}

/** Some actions, and some fields of others, are for the table to decide. */
export function assertMayChoose(viewer: Viewer, action: Action, input: ActionInput): void {
  if (viewer.may('useStorytellerActions')) return;
  if (action.storyteller)
    throw new Problem('forbidden', `Only a Storyteller may record "${input.type}".`);
  assertNoStorytellerField(action, toDetails(input));
}

export function assertMayAct(
  viewer: Viewer,
  action: Action,
  { character, others }: ActionFacts,
): void {
  if (viewer.may('useStorytellerActions')) return;
  const willing = Object.entries(others).filter(([field]) => action.others?.[field] === 'willing');
  if (![character, ...willing.map(([, id]) => id)].every((id) => viewer.plays(id))) {
    throw new Problem('forbidden', "A player acts only with the key's own characters.");
  }
}

/** Only the Storyteller moves time on, so a player's rest must fit in the time that has passed. */
export function assertTimeHasPassed(
  ruleset: Ruleset,
  { facts, date, notBefore }: Deed,
  character: Clock,
): void {
  const seconds = secondsSpent(ruleset, facts as ActionFacts);
  if (hasTimeFor(character, notBefore ?? date.start, seconds)) return;
  throw new Problem(
    'forbidden',
    "That takes more time than has passed since the character's last deed. Time heals by itself as the Storyteller moves the campaign's present on.",
  );
}

/** Otherwise a player who is about to lose could die first, and deny the victor the Quickening. */
export function assertNobodyDies({ verdict }: ActionView): void {
  if (!verdict?.effects.some(({ type }) => type === 'death')) return;
  throw new Problem(
    'forbidden',
    'This would be a final death, which only a Storyteller may record.',
  );
}

/** A player's dry run tells whether an action is allowed, but nothing that dice or secrets decide. */
export function maskDryRun(
  viewer: Viewer,
  { others }: ActionFacts,
  action: ActionView,
): ActionView {
  const { verdict, seed } = action;
  // The seed is withheld exactly when the verdict keeps secrets.
  const foreseeable =
    seed !== null &&
    Object.keys(verdict?.rolls ?? {}).length === 0 &&
    Object.values(others).every((id) => viewer.readsSheetOf(id));
  if (!verdict || foreseeable) return { ...action, seed: null };
  const warnings = ['What comes of this is told only when it is recorded.'];
  const outcome = { rolls: {}, transfers: [], changes: [], effects: [], steps: [], warnings };
  return { ...action, seed: null, verdict: { ...verdict, ...outcome } };
}
