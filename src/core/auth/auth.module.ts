import { Module } from '@nestjs/common';
import { APP_GUARD, DiscoveryModule } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccessGuard } from './access.guard.js';
import { Authenticator } from './authenticator.js';
import { CampaignFinder } from './campaign-finder.js';
import { CredentialEntity } from './credential.entity.js';
import { CredentialsService } from './credentials.service.js';
import { Dependents } from '../records/dependents.js';
import { ReferenceResolver } from '../references/reference-resolver.js';
import { RateLimit } from './rate-limit.js';
import { ReadCache } from './read-cache.js';

@Module({
  imports: [DiscoveryModule, TypeOrmModule.forFeature([CredentialEntity])],
  providers: [
    Authenticator,
    CredentialsService,
    Dependents,
    ReferenceResolver,
    CampaignFinder,
    RateLimit,
    ReadCache,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [Authenticator, CredentialsService, Dependents, ReferenceResolver, ReadCache],
})
export class AuthModule {}
