import { InputType, ObjectType } from '@nestjs/graphql';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { RecordInput, RecordView } from '../../core/api/fields/record-fields.js';
import { decimal, flag, line, prose, text } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { NamedQuery } from '../../core/api/paging/page.js';
import { ReferencedAs } from '../../core/references/reference-fields.js';

@InputType()
export class PlaceInput extends RecordInput {
  @OptionalProperty(flag, { description: 'A beheading there copies this when it is recorded.' })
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

@Parameters()
export class PlaceQuery extends NamedQuery {
  @OptionalProperty(line(), {
    description: 'Part of the name; case, accents and punctuation do not matter.',
  })
  q?: string;

  @OptionalProperty(flag)
  holyGround?: boolean;
}

@ObjectType()
@ReferencedAs('place')
export class Place extends RecordView {
  @Property(flag)
  holyGround!: boolean;

  @Property(decimal(), { nullable: true })
  latitude!: number | null;

  @Property(decimal(), { nullable: true })
  longitude!: number | null;

  @Property(text(), { nullable: true })
  description!: string | null;
}

export const PlacePage = pageType(Place);
