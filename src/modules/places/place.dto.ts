import { InputType, ObjectType } from '@nestjs/graphql';
import { Parameters, PartialOf, Property } from '../../core/api/fields/property.js';
import { RecordInput, RecordView } from '../../core/api/fields/record-fields.js';
import { decimal, flag, line, prose, text } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { NamedQuery } from '../../core/api/paging/page.js';
import { ReferencedAs } from '../../core/references/reference-fields.js';

@InputType()
export class PlaceInput extends RecordInput {
  @Property(flag, {
    optional: true,
    description: 'A beheading there copies this when it is recorded.',
  })
  holyGround?: boolean;

  @Property(decimal(-90, 90), { optional: true, nullable: true, example: 56.871 })
  latitude?: number | null;

  @Property(decimal(-180, 180), { optional: true, nullable: true, example: -5.438 })
  longitude?: number | null;

  @Property(prose, { optional: true, nullable: true })
  description?: string | null;
}

@InputType()
export class PlacePatch extends PartialOf(PlaceInput) {}

@Parameters()
export class PlaceQuery extends NamedQuery {
  @Property(line(), { optional: true, description: 'Part of the name, in any letter case.' })
  q?: string;

  @Property(flag, { optional: true })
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
