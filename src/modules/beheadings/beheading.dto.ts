import { InputType, ObjectType } from '@nestjs/graphql';
import { json, listOf, manyOf, nested, nestedOrText } from '../../core/api/fields/containers.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { decimal, flag, visibility } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { characterReference } from '../../core/references/reference-fields.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import { MAX_METERS } from '../../domain/rules/distances.js';
import type { Visibility } from '../../domain/visibility.js';
import type { BreachFilter } from '../deeds/deed-filter.js';
import { DeedFilters, DeedInput } from '../deeds/dto/deed-input.dto.js';
import { Deed } from '../deeds/dto/deed.dto.js';
import { breachFilter } from './breach-filter.js';

const BACKSTORY =
  "Already counted in the victor's sheet: it makes the link, and moves nothing to them.";
const DESTROYED = 'The body was destroyed, so nobody took the head and there is no victor.';

@InputType()
export class BystanderInput {
  @Property(idOrSlug, { example: 'brenda' })
  character!: string;

  @OptionalProperty(decimal(0, MAX_METERS), { nullable: true, example: 40 })
  distanceMeters?: number | null;
}

@InputType()
export class BeheadingInput extends DeedInput {
  @Property(idOrSlug, { example: 'kurgan' })
  victim!: string;

  @OptionalProperty(idOrSlug, {
    nullable: true,
    description: 'If left out, nobody struck.',
    example: 'connor',
  })
  victor?: string | null;

  @OptionalProperty(flag, {
    description: 'Somebody struck, but it is not known who.',
    example: false,
  })
  victorUnknown?: boolean;

  @OptionalProperty(listOf(idOrSlug), {
    description: "Who fought on the victor's side.",
    example: [],
  })
  partners?: string[];

  @OptionalProperty(listOf(nestedOrText(BystanderInput, 'character')), {
    example: [{ character: 'brenda', distanceMeters: 40 }],
  })
  bystanders?: BystanderInput[];

  @OptionalProperty(flag, {
    description: "By default the place's, copied when it is recorded.",
    example: false,
  })
  holyGround?: boolean;

  @OptionalProperty(flag, {
    nullable: true,
    description: `${BACKSTORY} By default, true before the victor's sheetDate.`,
    example: false,
  })
  backstory?: boolean | null;

  @OptionalProperty(flag, {
    description: 'The victor used a ranged weapon or a spell.',
    example: false,
  })
  ranged?: boolean;

  @OptionalProperty(flag, { description: DESTROYED, example: false })
  bodyDestroyed?: boolean;

  @OptionalProperty(json, {
    description: 'What the ruleset leaves to the Storyteller.',
    example: {},
  })
  choices?: JsonObject;

  @OptionalProperty(visibility, { description: 'Hides only who did it.' })
  victorVisibility?: Visibility;
}

@InputType()
export class BeheadingPatch extends PartialOf(BeheadingInput) {}

@ObjectType()
export class Bystander {
  @Property(characterReference)
  character!: Reference;

  @Property(decimal(), { nullable: true })
  distanceMeters!: number | null;
}

@ObjectType({ implements: () => [Deed] })
export class Beheading extends Deed {
  @Property(characterReference)
  victim!: Reference | null;

  @Property(characterReference, { nullable: true })
  victor!: Reference | null;

  @Property(flag)
  victorUnknown!: boolean;

  @Property(characterReference, {
    nullable: true,
    description: 'Who carries the victim from here on.',
  })
  receiver!: Reference | null;

  @Property(manyOf(characterReference))
  partners!: Reference[];

  @Property(manyOf(nested(() => Bystander)))
  bystanders!: Bystander[];

  @Property(flag)
  holyGround!: boolean;

  @Property(flag, { description: BACKSTORY })
  backstory!: boolean;

  @Property(flag)
  ranged!: boolean;

  @Property(flag, { description: DESTROYED })
  bodyDestroyed!: boolean;

  @Property(json, { nullable: true, description: 'Null if you may not read the verdict.' })
  choices!: object | null;

  @Property(flag)
  override!: boolean;

  @Property(visibility)
  victorVisibility!: Visibility;
}

export const BeheadingPage = pageType(Beheading);

@Parameters()
export class BeheadingQuery extends DeedFilters {
  @OptionalProperty(idOrSlug)
  victor?: string;

  @OptionalProperty(idOrSlug)
  victim?: string;

  @OptionalProperty(idOrSlug, {
    description: 'The victor is a member of it; with asOf, on that date.',
  })
  group?: string;

  @OptionalProperty(flag)
  holyGround?: boolean;

  @OptionalProperty(breachFilter, {
    description: 'Whether the verdict that you read has a breach, or the Rule that it must break.',
  })
  breach?: BreachFilter;
}
