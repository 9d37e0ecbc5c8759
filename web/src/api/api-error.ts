import type { Schemas } from './types';

/** A request that the service refused, or that did not reach it. */
export class ApiError extends Error {
  /** Null if there was no reply from the service itself. */
  readonly problem: Schemas['Problem'] | null;

  constructor(problem: Schemas['Problem'] | null) {
    super(problem?.detail ?? 'The service could not be reached. Check your connection.');
    this.problem = problem;
  }
}

export function problemOf(error: unknown): Schemas['Problem'] | null {
  return error instanceof ApiError ? error.problem : null;
}

/** Whether the same request may succeed later. */
export function isTemporary(error: unknown): boolean {
  const status = problemOf(error)?.status;
  return status === undefined || status === 429 || status >= 500;
}
