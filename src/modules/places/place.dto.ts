import { InputType, ObjectType } from '@nestjs/graphql';
import { listOf, manyOf, nested, nestedOrText } from '../../core/api/fields/containers.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { RecordInput, RecordView } from '../../core/records/named-record.dto.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { decimal, flag, line, prose, text } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { Alias, AliasInput } from '../../core/records/alias.dto.js';
import { NamedRecordQuery } from '../../core/records/record-filters.dto.js';
import { WarningsProperty } from '../../core/records/warnings.dto.js';
import { placeReference, ReferencedAs } from '../../core/references/reference-fields.js';

@InputType()
export class PlaceInput extends RecordInput {
  @OptionalProperty(listOf(nestedOrText(AliasInput, 'name')), { example: ['Lutetia'] })
  aliases?: AliasInput[];

  @OptionalProperty(idOrSlug, {
    nullable: true,
    description: 'The place that it lies within.',
    example: null,
  })
  parent?: string | null;

  @OptionalProperty(flag, {
    description: "By default a new place has its parent's. A beheading there copies this.",
  })
  holyGround?: boolean;

  @OptionalProperty(decimal(-90, 90), { nullable: true, example: 56.871 })
  latitude?: number | null;

  @OptionalProperty(decimal(-180, 180), { nullable: true, example: -5.438 })
  longitude?: number | null;

  @OptionalProperty(prose, { nullable: true })
  description?: string | null;
}

@InputType()
export class PlacePatch extends PartialOf(PlaceInput) {}

@InputType()
export class PlaceMergeInput {
  @Property(idOrSlug, { description: 'The place that stays.', example: 'glenfinnan' })
  into!: string;
}

@Parameters()
export class PlaceQuery extends NamedRecordQuery {
  @OptionalProperty(line(), {
    description: 'Part of a name or alias; case, accents and punctuation do not matter.',
  })
  q?: string;

  @OptionalProperty(idOrSlug, { description: 'Gives the places directly within it.' })
  parent?: string;

  @OptionalProperty(idOrSlug, { description: 'Gives the places within it, at any depth.' })
  within?: string;

  @OptionalProperty(flag)
  holyGround?: boolean;
}

@ObjectType()
@ReferencedAs('place')
export class Place extends RecordView {
  @Property(text(), { description: 'With asOf, the dated alias in use then. Otherwise `name`.' })
  nameAtDate!: string;

  @Property(manyOf(nested(() => Alias)))
  aliases!: Alias[];

  @Property(placeReference, { nullable: true })
  parent!: Reference | null;

  @Property(flag)
  holyGround!: boolean;

  @Property(decimal(), { nullable: true })
  latitude!: number | null;

  @Property(decimal(), { nullable: true })
  longitude!: number | null;

  @Property(text(), { nullable: true })
  description!: string | null;

  @WarningsProperty()
  warnings?: readonly string[];
}

export const PlacePage = pageType(Place);
