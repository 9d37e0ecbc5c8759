import { Problem, type ProblemCode } from '../api/problems/problem.js';

/** A broken rule about a record. A request throws it; an import reports it against a row. */
export interface Violation {
  readonly code: ProblemCode;
  readonly detail: string;
}

export function assertNoViolation(violation: Violation | undefined, pointer: string): void {
  if (violation) throw Problem.ofField(violation.code, pointer, violation.detail);
}
