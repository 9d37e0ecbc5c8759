import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccessGuard } from './access.guard.js';
import { Authenticator } from './authenticator.js';
import { CampaignFinder } from './campaign-finder.js';
import { CredentialEntity } from './credential.entity.js';
import { CredentialsService } from './credentials.service.js';
import { RateLimit } from './rate-limit.js';
import { ReadCache } from './read-cache.js';

@Module({
  imports: [TypeOrmModule.forFeature([CredentialEntity])],
  providers: [
    Authenticator,
    CredentialsService,
    CampaignFinder,
    RateLimit,
    ReadCache,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [Authenticator, CredentialsService, ReadCache],
})
export class AuthModule {}
