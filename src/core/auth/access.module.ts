import { Module } from '@nestjs/common';
import { APP_GUARD, DiscoveryModule } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccessGuard } from './access.guard.js';
import { Authenticator } from './authenticator.js';
import { CampaignFinder } from './campaign-finder.js';
import { CredentialRow } from './credential.entity.js';
import { Credentials } from './credentials.js';
import { Dependents } from '../records/dependents.js';
import { Directory } from '../references/directory.js';
import { RateLimit } from './rate-limit.js';
import { ReadCache } from './read-cache.js';

@Module({
  imports: [DiscoveryModule, TypeOrmModule.forFeature([CredentialRow])],
  providers: [
    Authenticator,
    Credentials,
    Dependents,
    Directory,
    CampaignFinder,
    RateLimit,
    ReadCache,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [Authenticator, Credentials, Dependents, Directory, ReadCache],
})
export class AccessModule {}
