import { Module } from '@nestjs/common';
import { APP_GUARD, DiscoveryModule } from '@nestjs/core';
import { ThrottlerModule } from '@nestjs/throttler';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Config } from '../platform/config.js';
import { AccessGuard } from './access.guard.js';
import { Authenticator } from './authenticator.js';
import { CredentialRow } from './credential.table.js';
import { Credentials } from './credentials.js';
import { Dependents } from './dependents.js';
import { Directory } from './directory.js';
import { RateLimitGuard } from './rate-limit.guard.js';

const MINUTE_MS = 60_000;

@Module({
  imports: [
    DiscoveryModule,
    TypeOrmModule.forFeature([CredentialRow]),
    ThrottlerModule.forRootAsync({
      inject: [Config],
      useFactory: ({ rateLimit }: Config) => [
        { ttl: MINUTE_MS, limit: rateLimit, skipIf: () => rateLimit === 0 },
      ],
    }),
  ],
  providers: [
    Authenticator,
    Credentials,
    Dependents,
    Directory,
    { provide: APP_GUARD, useClass: RateLimitGuard },
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [Authenticator, Credentials, Dependents, Directory],
})
export class AccessModule {}
