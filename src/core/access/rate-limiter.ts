import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Config } from '../../platform/config.js';
import { Problem } from '../api/problems/problem.js';
import { toAuthorId } from '../auth/authenticator.js';
import type { KeyHolder } from '../auth/scope.js';

const MINUTE_SECONDS = 60;

/** Limits the requests a minute for each key, or for each IP address if there is no valid key. */
@Injectable()
export class RateLimiter {
  private readonly limit: number;
  private readonly limiter: RateLimiterMemory;
  private readonly counted = new WeakMap<FastifyRequest, Promise<void>>();

  constructor({ rateLimit }: Config) {
    this.limit = rateLimit;
    this.limiter = new RateLimiterMemory({ points: rateLimit, duration: MINUTE_SECONDS });
  }

  /** Counts a request, and throws if it is over the limit. Several GraphQL fields count as one. */
  async count(
    request: FastifyRequest,
    reply: FastifyReply | undefined,
    holder: KeyHolder | null,
  ): Promise<void> {
    if (this.limit === 0) return;
    const counted =
      this.counted.get(request) ?? this.consume(holder ? toAuthorId(holder) : request.ip, reply);
    this.counted.set(request, counted);
    return counted;
  }

  private async consume(clientId: string, reply: FastifyReply | undefined): Promise<void> {
    const { limit } = this;
    // `penalty` counts like `consume`, but resolves instead of rejecting when over the limit.
    const { consumedPoints, remainingPoints, msBeforeNext } = await this.limiter.penalty(clientId);
    const seconds = Math.ceil(msBeforeNext / 1000);
    reply?.headers({
      'X-RateLimit-Limit': limit,
      'X-RateLimit-Remaining': remainingPoints,
      'X-RateLimit-Reset': seconds,
    });
    if (consumedPoints <= limit) return;
    reply?.header('Retry-After', seconds);
    const detail = `The limit is ${limit} requests a minute. Try again in ${seconds} s.`;
    throw new Problem('rate-limited', detail);
  }
}
