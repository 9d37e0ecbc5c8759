import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { Authenticator } from './authenticator.js';
import { CampaignLookupRepository } from './campaign-lookup.repository.js';
import { CredentialEntity } from './credential.entity.js';
import { CredentialsRepository } from './credentials.repository.js';
import { CredentialsService } from './credentials.service.js';
import { CampaignOwnerEntity, TenantEntity } from './tenant.entity.js';

@Module({
  imports: [registerEntities([CredentialEntity, TenantEntity, CampaignOwnerEntity])],
  providers: [Authenticator, CredentialsRepository, CredentialsService, CampaignLookupRepository],
  exports: [Authenticator, CredentialsService, CampaignLookupRepository],
})
export class AuthModule {}
