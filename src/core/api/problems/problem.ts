import type { Flaw } from '../../../domain/rules/refusal.js';
import type { ImportProblem } from './import-problem.dto.js';

/** Every code that an error can carry. Clients depend on them, so none may change. */
export const PROBLEMS = {
  'invalid-request': { status: 400, title: 'The request is malformed' },
  'query-too-costly': { status: 400, title: 'The GraphQL query is past a limit' },
  unauthorized: { status: 401, title: 'A valid key is needed' },
  forbidden: { status: 403, title: 'This key may not do that' },
  'not-found': { status: 404, title: 'There is no such thing' },
  'request-timeout': { status: 408, title: 'The request took too long to arrive' },
  'timeline-conflict': { status: 409, title: 'No order of events fits' },
  'in-use': { status: 409, title: 'Another record names this one' },
  'slug-taken': { status: 409, title: 'The slug is taken' },
  'ambiguous-name': { status: 409, title: 'The name fits more than one record' },
  'options-frozen': { status: 409, title: 'The options can no longer change' },
  'merge-conflict': { status: 409, title: 'The two records cannot be one' },
  'undo-conflict': { status: 409, title: 'The revision cannot be taken back' },
  'report-closed': { status: 409, title: 'The report has been confirmed or rejected' },
  'duel-ended': { status: 409, title: 'The duel has ended' },
  'not-a-challenge': { status: 409, title: 'The duel is not waiting to be accepted' },
  'already-duelling': { status: 409, title: 'The character is in an open duel' },
  'already-related': { status: 409, title: 'The relationship is on record already' },
  'move-not-awaited': { status: 409, title: 'The duel is not waiting for this move' },
  'campaign-not-empty': { status: 409, title: 'An archive needs an empty campaign' },
  'campaign-not-deleted': { status: 409, title: 'Only a deleted campaign can be restored' },
  'ruleset-missing': { status: 409, title: "The service lacks the campaign's ruleset" },
  'limit-reached': { status: 409, title: 'There are already as many as there may be' },
  'precondition-failed': { status: 412, title: 'The record has changed' },
  'too-large': { status: 413, title: 'The request is too large' },
  'unsupported-media-type': { status: 415, title: 'The body is of the wrong type' },
  'rule-broken': { status: 422, title: 'This breaks one of the three Rules' },
  'impossible-deed': { status: 422, title: 'The rules do not allow this deed' },
  'invalid-sheet': { status: 422, title: 'The sheet breaks the ruleset' },
  'invalid-action': { status: 422, title: 'The action breaks the ruleset' },
  'invalid-rolls': { status: 422, title: 'The dice do not fit' },
  'invalid-options': { status: 422, title: 'The options break the ruleset' },
  'unknown-reference': { status: 422, title: 'The request names something unknown' },
  'import-refused': { status: 422, title: 'The file has errors' },
  'invalid-image': { status: 422, title: 'The image cannot be used' },
  'invalid-archive': { status: 422, title: 'The archive cannot be restored' },
  'idempotency-key-reused': { status: 422, title: 'The idempotency key was for another request' },
  'rate-limited': { status: 429, title: 'Too many requests' },
  'headers-too-large': { status: 431, title: 'The URL and headers are too long' },
  'internal-error': { status: 500, title: 'The service failed' },
  unavailable: { status: 503, title: 'The database does not answer' },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export interface Conflict {
  readonly id: string;
  readonly kind: string;
  readonly date: {
    readonly value: string;
    readonly label: string;
    readonly approximate: boolean;
    readonly year: number | null;
  };
  readonly summary: string;
}

export interface ProblemDetails {
  readonly errors?: readonly Flaw[];
  readonly rule?: string;
  readonly conflicts?: readonly Conflict[];
  readonly problems?: readonly ImportProblem[];
  readonly index?: number;
  readonly revision?: string;
}

/** An error that the client is told about. REST and GraphQL each format it in their own way. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly details: ProblemDetails = {},
  ) {
    super(detail);
  }

  /** The same problem, as that of one operation of a batch. */
  atIndex(index: number): Problem {
    return new Problem(this.code, this.message, { ...this.details, index });
  }

  static ofFields(code: ProblemCode, errors: readonly Flaw[]): Problem {
    const causes = errors.map(({ pointer, detail }) =>
      pointer ? `${pointer}: ${detail}` : detail,
    );
    return new Problem(code, causes.join(' '), { errors });
  }

  static ofField(code: ProblemCode, pointer: string, detail: string): Problem {
    return Problem.ofFields(code, [{ pointer, detail }]);
  }

  static notFound(what: string, reference: string): Problem {
    return new Problem('not-found', `There is no ${what} "${reference}".`);
  }
}

/** Refuses to add to a campaign that has `limit` items already. Count under the campaign's lock. */
export function assertBelowLimit(count: number, limit: number, pluralNoun: string): void {
  if (count < limit) return;
  const detail = `A campaign may have at most ${limit} ${pluralNoun}. Delete one first.`;
  throw new Problem('limit-reached', detail);
}
