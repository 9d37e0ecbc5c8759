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
  private readonly counted = new WeakMap<FastifyRequest, Promise<boolean>>();

  /** Guards run for each root field of a GraphQL request, which is still one request. */
  override canActivate(context: ExecutionContext): Promise<boolean> {
    const { request } = callOf(context);
    const allowed = this.counted.get(request) ?? super.canActivate(context);
    this.counted.set(request, allowed);
    return allowed;
  }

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
