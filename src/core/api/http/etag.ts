import { createHash } from 'node:crypto';
import { Page } from '../paging/page.js';
import { Problem } from '../problems/problem.js';

/** What only the reply to a write tells. */
const NOT_OF_THE_RECORD = {
  key: undefined,
  secret: undefined,
  rejudged: undefined,
  findings: undefined,
  report: undefined,
};

export function etagOf(body: object | string): string {
  const isWhole = typeof body === 'string' || body instanceof Page;
  const record = isWhole ? body : { ...body, ...NOT_OF_THE_RECORD };
  return `"${createHash('sha256').update(JSON.stringify(record)).digest('base64url').slice(0, 22)}"`;
}

/** Whether a header's list of tags holds this one. A proxy that compresses marks tags as weak. */
export function listsTag(header: string, etag: string): boolean {
  return header.split(',').some((tag) => ['*', etag].includes(tag.trim().replace(/^W\//, '')));
}

/** Honours If-Match. Call it inside the write's transaction, so that nothing can slip between. */
export async function assertUnchanged(
  { write: { ifMatch } }: { write: { ifMatch?: string } },
  current: () => Promise<object> | object,
): Promise<void> {
  if (ifMatch === undefined || listsTag(ifMatch, etagOf(await current()))) return;
  throw new Problem('precondition-failed', 'It has changed since you read it. Read it again.');
}
