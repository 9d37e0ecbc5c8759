import type { Ruleset } from './ruleset.js';
import type { Verdict } from './verdict.js';

type RollsAndSteps = Pick<Verdict, 'rolls' | 'steps'>;

/** A verdict without what its rulebook hides from players. */
export function forPlayers(verdict: Verdict): Verdict {
  const { effects, changes, openChanges = changes, warnings, ...rest } = verdict;
  return {
    ...rest,
    ...openWorking(verdict),
    changes: openChanges,
    effects: effects.filter(({ secret }) => !secret),
    // Even the warning that a roll was not needed can reveal a secret outcome.
    warnings: keepsSecrets(verdict) ? [] : warnings,
  };
}

export function openWorking({ rolls, steps }: RollsAndSteps): RollsAndSteps {
  return {
    rolls: Object.fromEntries(Object.entries(rolls).filter(([, roll]) => !roll.secret)),
    steps: steps.filter(({ secret }) => !secret),
  };
}

/** Whether a verdict hides anything from players. Its seed and choices must then be hidden too. */
export function keepsSecrets({ rolls, effects, steps, openChanges }: Verdict): boolean {
  return (
    !!openChanges || [...Object.values(rolls), ...effects, ...steps].some(({ secret }) => secret)
  );
}

export function openActions({ actions }: Ruleset): Ruleset['actions'] {
  return Object.fromEntries(
    Object.entries(actions).filter(([, action]) => action.storyteller !== 'secret'),
  );
}
