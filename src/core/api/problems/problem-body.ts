import { HttpException } from '@nestjs/common';
import { Refusal } from '../../../domain/rules/refusal.js';
import { isOutage, logFailure } from '../../../platform/database/outage.js';
import { LIMITS } from '../../../platform/limits.js';
import { ServiceLogger } from '../../../platform/logging/service-logger.js';
import { Problem, PROBLEMS, type ProblemCode, type ProblemDetails } from './problem.js';

/** The body of an error reply, as RFC 9457 describes it. */
export interface ProblemBody extends ProblemDetails {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: ProblemCode;
  readonly detail: string;
}

export const PROBLEM_JSON = 'application/problem+json';

// A COMMIT that got no answer looks the same whether or not it took effect.
const OUTAGE_DETAIL =
  'The database does not answer. Try again shortly. A write may or may not have been stored, so send it again with the same Idempotency-Key.';

const HEADERS: Partial<Record<ProblemCode, Record<string, string>>> = {
  unauthorized: { 'WWW-Authenticate': 'Bearer' },
  unavailable: { 'Retry-After': '2' },
};

const logger = new ServiceLogger('Problem');

/** Converts anything thrown into an error reply. An unexpected error is logged, and not shown. */
export function toProblemBody(error: unknown): ProblemBody {
  const { code, message, details } = toProblem(error);
  const type = `urn:quickening:problem:${code}`;
  return { type, ...PROBLEMS[code], code, detail: message, ...details };
}

export function problemHeaders(code: ProblemCode): Record<string, string> {
  return HEADERS[code] ?? {};
}

function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) return new Problem(error.code, error.message, error.details);
  if (error instanceof HttpException && error.getStatus() < 500) return fromHttpException(error);
  if (isClientAbort(error)) return new Problem('invalid-request', 'The body broke off.');
  logFailure(logger, error);
  if (isOutage(error)) return new Problem('unavailable', OUTAGE_DETAIL);
  return new Problem('internal-error', 'The service failed. Its log has the cause.');
}

/** Whether the client left mid-request. The error's code alone looks like a database outage. */
function isClientAbort(error: unknown): boolean {
  const { code, message } = Object(error) as NodeJS.ErrnoException;
  return code === 'ECONNRESET' && message === 'aborted';
}

function fromHttpException(error: HttpException): Problem {
  switch (error.getStatus()) {
    case 404:
      return new Problem('not-found', error.message);
    case 413:
      return new Problem('too-large', `A body may have at most ${LIMITS.bodyBytes} bytes.`);
    case 415:
      return new Problem('unsupported-media-type', 'Send "Content-Type: application/json".');
    default:
      return new Problem('invalid-request', error.message);
  }
}
