import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../core/api/fields/containers.js';
import { PlainReference } from '../../core/api/fields/plain-reference.js';
import { Property } from '../../core/api/fields/property.js';
import { choice } from '../../core/api/fields/types.js';
import { ROLES } from '../../core/visibility/roles.js';

const VIEWER_ROLES = [...ROLES, 'guest'] as const;

@ObjectType({ description: 'What a caller is in one campaign, as `as` narrows it.' })
export class CampaignViewer {
  @Property(choice('ViewerRole', VIEWER_ROLES), {
    description:
      "The admin and the campaign's tenant are Storytellers. Any other's key is a guest.",
  })
  role!: (typeof VIEWER_ROLES)[number];

  @Property(manyOf(nested(() => PlainReference)), { description: 'Those that a player plays.' })
  characters!: PlainReference[];
}
