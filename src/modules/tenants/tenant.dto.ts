import { InputType, ObjectType } from '@nestjs/graphql';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { idOrSlug } from '../../core/api/fields/reference.js';
import { integer, line, text, uuid } from '../../core/api/fields/types.js';
import { WithEtag } from '../../core/api/http/etag.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { LIMITS } from '../../platform/limits.js';

const MAX_CAMPAIGNS = {
  nullable: true,
  description: 'The most campaigns that it may own, forks included. Null for no limit.',
  example: 3,
};

@InputType()
export class TenantInput {
  @Property(line(), { example: 'Rachel Ellenstein' })
  name!: string;

  @OptionalProperty(integer(0, LIMITS.maxCampaigns), MAX_CAMPAIGNS)
  maxCampaigns?: number | null;
}

@InputType()
export class TenantPatch extends PartialOf(TenantInput) {}

@InputType()
export class GiveCampaignInput {
  @Property(idOrSlug, { description: "The campaign's id or slug.", example: 'demo' })
  campaign!: string;
}

@ObjectType({ description: 'Makes campaigns, and is a Storyteller in those alone.' })
export class Tenant extends WithEtag {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: 'Rachel Ellenstein' })
  name!: string;

  @Property(integer(), MAX_CAMPAIGNS)
  maxCampaigns!: number | null;

  @Property(integer(), { description: 'Its campaigns that are not deleted.', example: 1 })
  campaignCount!: number;

  @Property(text(), { example: '2026-03-07T21:30:00.000Z' })
  createdAt!: string;
}

@ObjectType()
export class IssuedTenant extends Tenant {
  @Property(text(), { description: 'The secret. It is shown only this once.' })
  key!: string;
}

export const TenantPage = pageType(Tenant);
