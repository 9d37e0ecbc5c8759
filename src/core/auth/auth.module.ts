import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { Authenticator } from './authenticator.js';
import { CampaignLookupRepository } from './campaign-lookup.repository.js';
import { CredentialEntity } from './credential.entity.js';
import { CredentialsRepository } from './credentials.repository.js';
import { CredentialsService } from './credentials.service.js';
import { KeyCookie } from './key-cookie.js';
import { KeyUsage } from './key-usage.js';
import { StreamTokenEntity } from './stream-token.entity.js';
import { StreamTokens } from './stream-tokens.js';
import { StreamTokensRepository } from './stream-tokens.repository.js';
import { CampaignOwnerEntity, TenantEntity } from './tenant.entity.js';

@Module({
  imports: [
    registerEntities([CredentialEntity, TenantEntity, CampaignOwnerEntity, StreamTokenEntity]),
  ],
  providers: [
    Authenticator,
    CredentialsRepository,
    CredentialsService,
    CampaignLookupRepository,
    KeyCookie,
    KeyUsage,
    StreamTokens,
    StreamTokensRepository,
  ],
  exports: [
    Authenticator,
    CredentialsService,
    CampaignLookupRepository,
    KeyCookie,
    KeyUsage,
    StreamTokens,
  ],
})
export class AuthModule {}
