import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Config } from '../../platform/config.js';
import { Problem } from '../api/problems/problem.js';
import { toAuthorId } from './authenticator.js';
import type { KeyHolder } from './scope.js';

const MINUTE_SECONDS = 60;

/** One budget for each key, across all routes. Requests with no valid key share their address's. */
@Injectable()
export class RateLimit {
  private readonly limit: number;
  private readonly budgets: RateLimiterMemory;
  private readonly counted = new WeakMap<FastifyRequest, Promise<void>>();

  constructor({ rateLimit }: Config) {
    this.limit = rateLimit;
    this.budgets = new RateLimiterMemory({ points: rateLimit, duration: MINUTE_SECONDS });
  }

  /** Refuses a request past the limit. One with several GraphQL fields is still counted once. */
  async count(
    request: FastifyRequest,
    reply: FastifyReply | undefined,
    holder: KeyHolder | null,
  ): Promise<void> {
    if (this.limit === 0) return;
    const counted =
      this.counted.get(request) ?? this.spend(holder ? toAuthorId(holder) : request.ip, reply);
    this.counted.set(request, counted);
    return counted;
  }

  private async spend(spender: string, reply: FastifyReply | undefined): Promise<void> {
    const { limit } = this;
    // A penalty counts as `consume` does, but answers in the same way past the limit.
    const { consumedPoints, remainingPoints, msBeforeNext } = await this.budgets.penalty(spender);
    const seconds = Math.ceil(msBeforeNext / 1000);
    reply?.headers({
      'X-RateLimit-Limit': limit,
      'X-RateLimit-Remaining': remainingPoints,
      'X-RateLimit-Reset': seconds,
    });
    if (consumedPoints <= limit) return;
    reply?.header('Retry-After', seconds);
    throw new Problem(
      'rate-limited',
      `The limit is ${limit} requests a minute. Try again in ${seconds} s.`,
    );
  }
}
