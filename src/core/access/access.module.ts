import { Module } from '@nestjs/common';
import { APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { AuthModule } from '../auth/auth.module.js';
import { EventStoreModule } from '../event-store/event-store.module.js';
import { RecordsModule } from '../records/records.module.js';
import { AccessGuard } from './access.guard.js';
import { MutationTransactionInterceptor } from './mutation-transaction.interceptor.js';
import { RateLimiter } from './rate-limiter.js';
import { ReadCache } from './read-cache.js';
import { RevisionInterceptor } from './revision.interceptor.js';

/** The steps that run before a handler: read cache, rate limiter, guard and transaction. */
@Module({
  imports: [AuthModule, EventStoreModule, RecordsModule],
  providers: [
    RateLimiter,
    ReadCache,
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_INTERCEPTOR, useClass: MutationTransactionInterceptor },
    { provide: APP_INTERCEPTOR, useClass: RevisionInterceptor },
  ],
})
export class AccessModule {}
