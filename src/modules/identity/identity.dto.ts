import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../core/api/fields/containers.js';
import { instant } from '../../core/api/fields/instant.js';
import { PlainReference } from '../../core/api/fields/plain-reference.js';
import { Property } from '../../core/api/fields/property.js';
import { choice, text, uuid } from '../../core/api/fields/types.js';
import { ROLES } from '../../core/visibility/roles.js';
import { Tenant } from '../tenants/tenant.dto.js';

const CALLER_ROLES = ['admin', 'tenant', ...ROLES, 'guest'] as const;

@ObjectType({ description: 'Who a caller is.' })
export class Identity {
  @Property(choice('CallerRole', CALLER_ROLES), { description: '`guest` without a key.' })
  role!: (typeof CALLER_ROLES)[number];

  @Property(uuid, { nullable: true, description: "The key's or the tenant's." })
  id!: string | null;

  @Property(text(), { nullable: true, example: "Connor's player" })
  name!: string | null;

  @Property(nested(() => PlainReference), {
    nullable: true,
    description: 'Null unless the key is to one campaign.',
  })
  campaign!: PlainReference | null;

  @Property(manyOf(nested(() => PlainReference)), {
    description: "Those that a player's key plays.",
  })
  characters!: PlainReference[];

  @Property(instant, { nullable: true, description: 'When the key stops working.' })
  expiresAt!: string | null;

  @Property(nested(() => Tenant), {
    nullable: true,
    description: "For a tenant's key: its limit and count of campaigns.",
  })
  tenant!: Tenant | null;
}
