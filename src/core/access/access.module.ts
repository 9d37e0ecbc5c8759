import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuthModule } from '../auth/auth.module.js';
import { AccessGuard } from './access.guard.js';
import { RateLimiter } from './rate-limiter.js';
import { ReadCache } from './read-cache.js';

/** The steps that run before a handler: the read cache, the rate limiter and the guard. */
@Module({
  imports: [AuthModule],
  providers: [RateLimiter, ReadCache, { provide: APP_GUARD, useClass: AccessGuard }],
})
export class AccessModule {}
