import { Inject, Injectable, type ExecutionContext } from '@nestjs/common';
import { ThrottlerGuard, type ThrottlerLimitDetail } from '@nestjs/throttler';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../platform/problems/problem.js';
import { Authenticator, authorOf } from './authenticator.js';
import { callOf } from './operations/call.js';

/** One budget for each key, across all routes. Requests with no valid key share their address's. */
@Injectable()
export class RateLimitGuard extends ThrottlerGuard {
  @Inject() private readonly authenticator!: Authenticator;

  protected override getRequestResponse(context: ExecutionContext): { req: object; res: object } {
    const { request, reply } = callOf(context);
    return { req: request, res: reply };
  }

  protected override async getTracker(request: FastifyRequest): Promise<string> {
    const holder = await this.authenticator.holderOf(request);
    return holder ? authorOf(holder) : super.getTracker(request);
  }

  protected override generateKey(_context: ExecutionContext, tracker: string): string {
    return tracker;
  }

  protected override throwThrottlingException(
    _context: ExecutionContext,
    { limit, timeToBlockExpire }: ThrottlerLimitDetail,
  ): Promise<void> {
    const detail = `The limit is ${limit} requests a minute. Try again in ${timeToBlockExpire} s.`;
    return Promise.reject(new Problem('rate-limited', detail));
  }
}
