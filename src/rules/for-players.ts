import type { Verdict } from './verdict.js';

/** A verdict without what its rulebook keeps from the players. */
export function forPlayers(verdict: Verdict): Verdict {
  const { rolls, effects, steps, changes, openChanges = changes, ...rest } = verdict;
  return {
    ...rest,
    rolls: Object.fromEntries(Object.entries(rolls).filter(([, roll]) => !roll.secret)),
    changes: openChanges,
    effects: effects.filter(({ secret }) => !secret),
    steps: steps.filter(({ secret }) => !secret),
  };
}

/** If so, its seed and the Storyteller's choices would give the secrets away too. */
export function keepsSecrets({ rolls, effects, steps, openChanges }: Verdict): boolean {
  return (
    !!openChanges || [...Object.values(rolls), ...effects, ...steps].some(({ secret }) => secret)
  );
}
