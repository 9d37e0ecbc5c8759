import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Config } from '../../platform/config.js';
import { listsTag } from '../api/http/etag.js';
import { Authenticator } from './authenticator.js';
import { CampaignFinder, type FoundCampaign } from './campaign-finder.js';
import { RateLimit } from './rate-limit.js';
import type { KeyHolder } from './scope.js';

const MEGABYTE = 2 ** 20;
const DAY_MS = 86_400_000;
const MAX_QUERY_BYTES = 4096;
/** What an entry takes beside its body and key. */
const OVERHEAD_BYTES = 600;
const KEPT_HEADERS = ['content-type', 'etag', 'vary', 'cache-control'];

/** All that a reply depends on, beyond its request. */
interface Basis {
  /** As the request names it, since a slug can pass to another campaign. */
  readonly campaign: string;
  readonly stamp: string;
}

interface Kept extends Basis {
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly body: Buffer;
}

/**
 * Gives a reply again while its campaign, its key and the day are as they were. Every request asks
 * the database about the first two, so a write or a revocation on any instance counts at once.
 */
@Injectable()
export class ReadCache {
  /** How many requests were answered with a kept reply. */
  hits = 0;
  private readonly kept: LRUCache<string, Kept> | undefined;
  /** Null once any part of the request rules out keeping its reply. */
  private readonly bases = new WeakMap<FastifyRequest, Basis | null>();

  constructor(
    private readonly authenticator: Authenticator,
    private readonly campaigns: CampaignFinder,
    private readonly rateLimit: RateLimit,
    { cacheMb }: Config,
  ) {
    const sizeCalculation = ({ body }: Kept, key: string): number =>
      body.length + key.length + OVERHEAD_BYTES;
    if (cacheMb > 0) this.kept = new LRUCache({ maxSize: cacheMb * MEGABYTE, sizeCalculation });
  }

  get bytes(): number {
    return this.kept?.calculatedSize ?? 0;
  }

  /** Hooks and not an interceptor, so that a kept reply passes by Nest and Apollo alike. */
  attach(fastify: FastifyInstance): void {
    const { kept } = this;
    if (!kept) return;
    fastify.addHook('preHandler', (request, reply, done) => {
      const entry = kept.get(keyOf(request) ?? '');
      if (!entry) return done();
      // The guard meets the same refusal or fault, and answers it in the route's own form.
      this.admits(request, reply, entry).then(
        (holds) => (holds ? resend(request, reply, entry) : done()),
        () => done(),
      );
    });
    fastify.addHook('onSend', (request, reply, body, done) => {
      const basis = this.bases.get(request);
      const key = basis && keyOf(request);
      if (key && reply.statusCode === 200 && typeof body === 'string' && !hasErrors(body)) {
        const headers = KEPT_HEADERS.flatMap((name) =>
          reply.hasHeader(name) ? [[name, String(reply.getHeader(name))] as const] : [],
        );
        kept.set(key, { ...basis, headers: Object.fromEntries(headers), body: unpooled(body) });
      }
      done(null, body);
    });
  }

  /** The guard tells this of each operation whose policy is `cached`, before it reads anything. */
  allow(
    request: FastifyRequest,
    campaign: string,
    found: FoundCampaign | undefined,
    holder: KeyHolder | null,
  ): void {
    const stamp = stampOf(found, holder);
    const before = this.bases.get(request);
    const agrees =
      before === undefined || (before?.stamp === stamp && before.campaign === campaign);
    this.bases.set(request, agrees ? { campaign, stamp } : null);
  }

  /** And this of any other. */
  forbid(request: FastifyRequest): void {
    this.bases.set(request, null);
  }

  private async admits(
    request: FastifyRequest,
    reply: FastifyReply,
    basis: Basis,
  ): Promise<boolean> {
    const [found, holder] = await Promise.all([
      this.campaigns.find(basis.campaign),
      this.authenticator.authenticate(request),
    ]);
    if (stampOf(found, holder) !== basis.stamp) return false;
    await this.rateLimit.count(request, reply, holder);
    this.hits += 1;
    return true;
  }
}

// A campaign with no `present` counts ages from today.
function stampOf(found: FoundCampaign | undefined, holder: KeyHolder | null): string {
  return JSON.stringify([found?.version, holder, Math.floor(Date.now() / DAY_MS)]);
}

function keyOf({ method, url, headers, body }: FastifyRequest): string | undefined {
  const isQuery =
    method === 'POST' && url === '/graphql' && Number(headers['content-length']) <= MAX_QUERY_BYTES;
  if (!isQuery && !(method === 'GET' && url.startsWith('/v1/'))) return undefined;
  return JSON.stringify([
    url,
    headers.authorization,
    headers.accept,
    headers['content-type'],
    body,
  ]);
}

/** GraphQL reports a field that failed with a 200, and Apollo puts the errors first. */
function hasErrors(body: string): boolean {
  return body.startsWith('{"errors":');
}

// A slice of Node's shared pool would keep all of that alive.
function unpooled(text: string): Buffer {
  const bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(text));
  bytes.write(text);
  return bytes;
}

function resend(request: FastifyRequest, reply: FastifyReply, { headers, body }: Kept): void {
  const known = request.headers['if-none-match'];
  const unchanged = known && headers.etag && listsTag(known, headers.etag);
  void (unchanged ? reply.headers(headers).code(304).send() : reply.headers(headers).send(body));
}
