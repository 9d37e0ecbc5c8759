import { InputType, ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../core/api/fields/containers.js';
import { Property, OptionalProperty } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { flag } from '../../core/api/fields/types.js';
import { pageType, UNCERTAIN_DESCRIPTION } from '../../core/api/paging/page-type.js';
import type { Page } from '../../core/api/paging/page.js';
import { characterReference } from '../../core/references/reference-fields.js';
import { LIMITS } from '../../platform/limits.js';
import { DeedInput } from '../deeds/dto/deed-input.dto.js';
import { Deed } from '../deeds/dto/deed.dto.js';

@InputType()
export class GatheringInput extends DeedInput {}

@ObjectType({ implements: () => [Deed] })
export class Gathering extends Deed {}

@InputType()
export class PrizeInput extends DeedInput {
  @Property(idOrSlug, { example: 'connor' })
  claimant!: string;
}

@ObjectType({ implements: () => [Deed] })
export class Prize extends Deed {
  @Property(characterReference)
  claimant!: Reference | null;

  @Property(flag, {
    description: 'A later write shows that another immortal was alive on its date.',
    example: false,
  })
  disputed!: boolean;

  @Property(manyOf(characterReference), {
    description: `The immortals who dispute the Prize; the first ${LIMITS.pageSize}.`,
  })
  survivors!: Reference[];
}

const RemainingPage = pageType(Reference, characterReference, 'Remaining');

@ObjectType()
export class Game {
  @Property(nested(() => RemainingPage), { description: 'The immortals who are alive, by name.' })
  remaining!: Page<Reference>;

  @Property(nested(() => Gathering), { nullable: true })
  gathering!: Gathering | null;

  @Property(nested(() => Prize), { nullable: true, description: 'The last Prize that was won.' })
  prize!: Prize | null;

  @OptionalProperty(flag, { description: UNCERTAIN_DESCRIPTION })
  uncertain?: boolean;
}
