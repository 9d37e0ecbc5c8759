import type { Viewer } from '../access/viewer.js';
import type { Action as ActionView } from '../deeds/dto/action.dto.js';
import type { DeedInput } from '../deeds/dto/deed-input.dto.js';
import { Problem } from '../platform/problems/problem.js';
import type { Action } from '../rules/action.js';
import type { ActionFacts } from '../rules/facts.js';

const STORYTELLERS_FIELDS = ['date', 'after', 'rolls', 'seed', 'override'] as const;

/** Nobody but the Storyteller chooses the dice, or when something happens. */
export function assertMayState(viewer: Viewer, input: DeedInput): void {
  const stated = viewer.isStoryteller
    ? []
    : STORYTELLERS_FIELDS.filter((field) => input[field] !== undefined);
  const errors = stated.map((field) => ({
    pointer: `/${field}`,
    detail: 'Only a Storyteller may give this.',
  }));
  if (errors.length > 0) throw Problem.ofFields('forbidden', errors);
}

export function assertMayAct(
  viewer: Viewer,
  action: Action,
  { character, type, others }: ActionFacts,
): void {
  if (viewer.isStoryteller) return;
  if (action.storyteller)
    throw new Problem('forbidden', `Only a Storyteller may record "${type}".`);
  const willing = Object.entries(others).filter(([field]) => action.others?.[field] === 'willing');
  if (![character, ...willing.map(([, id]) => id)].every((id) => viewer.plays(id))) {
    throw new Problem('forbidden', "A player acts only with the key's own characters.");
  }
}

/** A player's dry run tells whether an action is allowed, but nothing that dice decide. */
export function withoutDice(action: ActionView): ActionView {
  const { verdict } = action;
  if (!verdict || Object.keys(verdict.rolls).length === 0) return { ...action, seed: null };
  const warnings = ['Dice decide this, and they are rolled when it is recorded.'];
  const outcome = { rolls: {}, transfers: [], changes: [], effects: [], steps: [], warnings };
  return { ...action, seed: null, verdict: { ...verdict, ...outcome } };
}
