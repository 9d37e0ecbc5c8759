import { isUtf8 } from 'node:buffer';
import type { FastifyRequest } from 'fastify';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../problems/problem.js';

export const REVISION_HEADER = 'Quickening-Revision';
export const UNDOABLE_HEADER = 'Quickening-Undoable';
export const ACTING_FOR_HEADER = 'Acting-For';

/** What a request's scope has of its write. */
interface Writer {
  readonly write?: {
    readonly dryRun?: boolean;
    readonly receipt?: { readonly revision?: string; readonly undoable?: boolean };
  };
}

/** The id of the revision that a request's finished write stored, if it stored any. */
export function revisionWrittenIn(scope: Writer | undefined): string | undefined {
  return scope?.write?.dryRun ? undefined : scope?.write?.receipt?.revision;
}

/** The headers that name the revision of a request's finished write, if it stored any. */
export function toRevisionHeaders(scope: Writer | undefined): Record<string, string> {
  const revision = revisionWrittenIn(scope);
  if (!revision) return {};
  return {
    [REVISION_HEADER]: revision,
    [UNDOABLE_HEADER]: String(scope?.write?.receipt?.undoable === true),
  };
}

/** The text of the request's `Acting-For` header, by which a platform names its own user. */
export function readActingFor({ headers }: FastifyRequest): string | null {
  const text = decode(headers['acting-for']?.toString() ?? '').trim();
  if (text.length <= LIMITS.actingForLength) return text || null;
  const detail = `${ACTING_FOR_HEADER} may have at most ${LIMITS.actingForLength} characters.`;
  throw new Problem('invalid-request', detail);
}

/** Node reads a header's bytes as Latin-1, which `fetch` sends. Most other clients send UTF-8. */
function decode(value: string): string {
  const bytes = Buffer.from(value, 'latin1');
  return bytes.toString('latin1') === value && isUtf8(bytes) ? bytes.toString() : value;
}
