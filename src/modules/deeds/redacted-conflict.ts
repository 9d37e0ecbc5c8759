import { Problem } from '../../core/api/problems/problem.js';

/** A timeline conflict without its cause, which may be a secret from the player. */
export function redactedConflict(): Problem {
  const detail = 'This does not fit the timeline. Ask the Storyteller.';
  return new Problem('timeline-conflict', detail, { conflicts: [] });
}
