import { InputType, ObjectType } from '@nestjs/graphql';
import { Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { flag } from '../../core/api/fields/types.js';
import { manyOf } from '../../core/api/fields/containers.js';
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
