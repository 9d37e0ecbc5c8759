import type { ProblemBody } from '../core/api/problems/problem-body.js';

/** The service's refusal of a call from the host's code. */
export class QuickeningError extends Error {
  override readonly name = 'QuickeningError';

  constructor(readonly problem: ProblemBody) {
    super(problem.detail);
  }
}
