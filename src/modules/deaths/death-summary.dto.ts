import { ObjectType } from '@nestjs/graphql';
import { dateOutput, DateView } from '../../core/api/fields/date.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { choice, line, text, uuid, visibility } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { characterReference, placeReference } from '../../core/references/reference-fields.js';
import type { Visibility } from '../../domain/visibility.js';
import { LIMITS } from '../../platform/limits.js';
import { DeedFilters } from '../deeds/dto/deed-input.dto.js';
import { UncertainProperty } from '../../core/records/timing.dto.js';
import { MANNERS, type Manner } from './death-row.js';

export const manner = choice('MannerOfDeath', MANNERS);

@ObjectType({
  description: 'A death of any kind in brief. `id` leads to the whole deed, if you may read it.',
})
export class DeathSummary {
  @Property(uuid)
  id!: string;

  @Property(text(), { description: "The deed's kind.", example: 'death' })
  kind!: string;

  @Property(dateOutput)
  date!: DateView;

  @Property(placeReference, { nullable: true })
  place!: Reference | null;

  @Property(visibility, { description: "Its deed's." })
  visibility!: Visibility;

  @Property(manner, {
    description: '`overwhelmed` is a death in a beheading of anyone but its victim.',
  })
  manner!: Manner;

  @Property(text(), { nullable: true, description: '`beheading` for the victim of one.' })
  cause!: string | null;

  @Property(characterReference, { nullable: true })
  killer!: Reference | null;
}

@ObjectType({ description: "One character's death. Several can share a deed, and so an `id`." })
export class ListedDeath extends DeathSummary {
  @Property(visibility, { description: 'Who sees the killer. `public` if you read none.' })
  victorVisibility!: Visibility;

  @Property(characterReference)
  character!: Reference | null;

  @UncertainProperty()
  uncertain?: boolean;
}

export const ListedDeathPage = pageType(ListedDeath);

@Parameters()
export class DeathQuery extends DeedFilters {
  @OptionalProperty(manner)
  manner?: Manner;

  @OptionalProperty(line(LIMITS.reasonLength), { description: 'The whole cause, in any case.' })
  cause?: string;

  @OptionalProperty(idOrSlug, { description: "A death's killer or a beheading's victor." })
  killer?: string;

  @OptionalProperty(idOrSlug, {
    description: 'The dead character is a member of it; with asOf, on that date.',
  })
  group?: string;
}
