import type { Ruleset } from './ruleset.js';
import type { Verdict } from './verdict.js';

type Working = Pick<Verdict, 'rolls' | 'steps'>;

/** A verdict without what its rulebook keeps from the players. */
export function forPlayers(verdict: Verdict): Verdict {
  const { effects, changes, openChanges = changes, warnings, ...rest } = verdict;
  return {
    ...rest,
    ...openWorking(verdict),
    changes: openChanges,
    effects: effects.filter(({ secret }) => !secret),
    // Even a roll that was not needed can tell which way a secret went.
    warnings: keepsSecrets(verdict) ? [] : warnings,
  };
}

export function openWorking({ rolls, steps }: Working): Working {
  return {
    rolls: Object.fromEntries(Object.entries(rolls).filter(([, roll]) => !roll.secret)),
    steps: steps.filter(({ secret }) => !secret),
  };
}

/** If so, its seed and the Storyteller's choices would give the secrets away too. */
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
