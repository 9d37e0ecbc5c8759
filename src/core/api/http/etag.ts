import { createHash } from 'node:crypto';
import { Field, ObjectType, type MiddlewareContext } from '@nestjs/graphql';
import { Page } from '../paging/page.js';
import { Problem } from '../problems/problem.js';

/** Fields that only a write's reply has. Leaving them out makes its ETag match a read's. */
const WRITE_REPLY_FIELDS = {
  key: undefined,
  secret: undefined,
  token: undefined,
  rejudged: undefined,
  findings: undefined,
  report: undefined,
};

export function etagOf(body: object | string): string {
  const hashedAsIs = typeof body === 'string' || body instanceof Page;
  // Only a write's reply has `warnings`, so they are left out too. An open duel's are kept, since
  // they are in every read of it and change when the timeline does.
  const warnings = !hashedAsIs && !isOpenDuel(body) && { warnings: undefined };
  // A `url` beside a `token` holds that secret, and is shown only once too.
  const link = !hashedAsIs && 'token' in body && { url: undefined };
  const record = hashedAsIs ? body : { ...body, ...WRITE_REPLY_FIELDS, ...warnings, ...link };
  return `"${createHash('sha256').update(JSON.stringify(record)).digest('base64url').slice(0, 22)}"`;
}

function isOpenDuel(body: object): boolean {
  return 'fighters' in body && 'status' in body && body.status === 'open';
}

/** Whether an If-Match or If-None-Match header matches `etag`. A compressing proxy adds `W/`. */
export function matchesEtag(header: string, etag: string): boolean {
  return header.split(',').some((tag) => ['*', etag].includes(tag.trim().replace(/^W\//, '')));
}

/** Enforces If-Match. Call inside the write's transaction, so that no other write intervenes. */
export async function assertUnchanged(
  { write: { ifMatch } }: { write: { ifMatch?: string } },
  current: () => Promise<object> | object,
): Promise<void> {
  if (ifMatch === undefined || matchesEtag(ifMatch, etagOf(await current()))) return;
  throw new Problem('precondition-failed', 'It has changed since you read it. Read it again.');
}

/** GraphQL has no header for each record, so there its ETag is a field. */
export function EtagField(): PropertyDecorator {
  return Field(() => String, {
    description: 'The same as its ETag in REST, for `ifMatch`.',
    middleware: [({ source }: MiddlewareContext<object>): string => etagOf(source)],
  });
}

@ObjectType({ isAbstract: true })
export class WithEtag {
  @EtagField()
  readonly etag?: string;
}
