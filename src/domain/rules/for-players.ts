import type { Ruleset } from './ruleset.js';
import type { Verdict } from './verdict.js';

type RollsAndSteps = Pick<Verdict, 'rolls' | 'steps'>;

/** A verdict without what its rulebook hides from players. */
export function forPlayers(verdict: Verdict): Verdict {
  const { effects, changes, openChanges = changes, warnings, ...rest } = verdict;
  return {
    ...rest,
    ...rollsAndStepsForPlayers(verdict),
    changes: openChanges,
    effects: effects.filter(({ secret }) => !secret),
    // Even the warning that a roll was not needed can reveal a secret outcome.
    warnings: hasSecrets(verdict) ? [] : warnings,
  };
}

export function rollsAndStepsForPlayers({ rolls, steps }: RollsAndSteps): RollsAndSteps {
  return {
    rolls: Object.fromEntries(Object.entries(rolls).filter(([, roll]) => !roll.secret)),
    steps: steps.filter(({ secret }) => !secret),
  };
}

/** Whether a verdict hides anything from players. Its seed and choices must then be hidden too. */
export function hasSecrets({ rolls, effects, steps, openChanges }: Verdict): boolean {
  return (
    !!openChanges || [...Object.values(rolls), ...effects, ...steps].some(({ secret }) => secret)
  );
}

export function actionsForPlayers({ actions }: Ruleset): Ruleset['actions'] {
  return Object.fromEntries(
    Object.entries(actions).filter(([, action]) => action.storyteller !== 'secret'),
  );
}
