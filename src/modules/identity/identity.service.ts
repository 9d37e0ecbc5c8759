import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit';
import { loadCampaignScope } from '../../core/auth/campaign-scope.js';
import type { Caller, CampaignKey, Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { createKeyViewer } from '../../core/visibility/key-access.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import type { Key } from '../keys/key.dto.js';
import { KeysService } from '../keys/keys.service.js';
import { TenantsService } from '../tenants/tenants.service.js';
import type { CampaignViewer } from './campaign-viewer.dto.js';
import type { Identity } from './identity.dto.js';

const NOBODY = {
  id: null,
  name: null,
  campaign: null,
  characters: [],
  expiresAt: null,
  tenant: null,
};

@Injectable()
export class IdentityService {
  constructor(
    private readonly keys: KeysService,
    private readonly tenants: TenantsService,
    private readonly references: ReferenceResolver,
    private readonly kinds: DeedKindRegistry,
  ) {}

  async find(caller: Caller): Promise<Identity> {
    const { holder } = caller;
    if (!holder) return { role: 'guest', ...NOBODY };
    if (holder.admin) return { role: 'admin', ...NOBODY };
    if (holder.campaignId === null) {
      const tenant = await this.tenants.find(caller, holder.id);
      return { role: 'tenant', ...NOBODY, id: tenant.id, name: tenant.name, tenant };
    }
    const scope = await loadCampaignScope(this.kinds, caller, holder.campaignId);
    return this.describe(scope, await this.keys.find(scope, holder.id));
  }

  async findViewer(scope: Scope): Promise<CampaignViewer> {
    const { role, ownCharacters } = scope.viewer;
    const references = await this.references.lookUp(scope, 'character', ownCharacters);
    return { role, characters: references.all(ownCharacters) };
  }

  /** Describes a key of the scope's campaign, with its characters as the key's own holder reads them. */
  async describe(scope: Scope, { id, name, role, expiresAt, ...key }: Key): Promise<Identity> {
    const ids = key.characters.map((character) => character.id);
    const characters = await this.findPlayed(scope, { role, characters: ids });
    const campaign = pick(scope.campaign, ['id', 'slug', 'name']);
    return {
      role,
      id,
      name,
      campaign,
      characters,
      expiresAt,
      tenant: null,
    };
  }

  /** The characters that a key with these rights plays, as its holder reads them. */
  async findPlayed(
    scope: Scope,
    rights: Pick<CampaignKey, 'role' | 'characters'>,
  ): Promise<Identity['characters']> {
    const viewer = createKeyViewer(this.kinds, scope.campaign, rights);
    return (await this.findViewer({ ...scope, viewer })).characters;
  }
}
