import type { Schemas } from './types';

/** How the service tells a program that it may insist. */
const OVERRIDE_HINT = 'send override: true';

/** A request that the service refused, or that did not reach it. */
export class ApiError extends Error {
  /** Null if there was no reply from the service itself. */
  readonly problem: Schemas['Problem'] | null;

  constructor(problem: Schemas['Problem'] | null) {
    super(
      problem?.detail.replace(OVERRIDE_HINT, 'override the rule') ??
        'The service could not be reached. Check your connection.',
    );
    this.problem = problem;
  }
}

export function problemOf(error: unknown): Schemas['Problem'] | null {
  return error instanceof ApiError ? error.problem : null;
}

/** Whether the same request with `override` would get past this refusal. */
export function needsOverride(error: unknown): boolean {
  return problemOf(error)?.detail.includes(OVERRIDE_HINT) ?? false;
}

/** Whether the same request may succeed later. */
export function isTemporary(error: unknown): boolean {
  const status = problemOf(error)?.status;
  return status === undefined || status === 429 || status >= 500;
}
