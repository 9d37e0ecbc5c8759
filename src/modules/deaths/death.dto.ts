import { InputType, ObjectType } from '@nestjs/graphql';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { line, text, visibility } from '../../core/api/fields/types.js';
import { characterReference } from '../../core/references/reference-fields.js';
import type { Visibility } from '../../domain/visibility.js';
import { LIMITS } from '../../platform/limits.js';
import { DeedInput } from '../deeds/dto/deed-input.dto.js';
import { Deed } from '../deeds/dto/deed.dto.js';

@InputType({ description: "A final death without a beheading. An immortal's needs `override`." })
export class DeathInput extends DeedInput {
  @OptionalProperty(line(LIMITS.reasonLength), { nullable: true, example: 'Old age' })
  cause?: string | null;

  @OptionalProperty(idOrSlug, {
    nullable: true,
    description: 'Gains no head and no Quickening, and need not be alive by then.',
    example: null,
  })
  killer?: string | null;

  @OptionalProperty(visibility, {
    description: 'Hides the killer, and with them the cause, notes and annotations.',
  })
  victorVisibility?: Visibility;
}

@ObjectType({ implements: () => [Deed] })
export class Death extends Deed {
  @Property(characterReference)
  character!: Reference | null;

  @Property(text(), { nullable: true })
  cause!: string | null;

  @Property(characterReference, { nullable: true })
  killer!: Reference | null;

  @Property(visibility)
  victorVisibility!: Visibility;
}
