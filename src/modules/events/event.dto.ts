import { ObjectType } from '@nestjs/graphql';
import { anyJson, json, manyOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { flag, integer, largeInteger, text } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { DatedQuery } from '../../core/api/paging/page.js';
import { MAX_DIFFERENCES } from '../../core/event-store/differences.js';

@Parameters()
export class EventQuery extends DatedQuery {
  @OptionalProperty(largeInteger, {
    graphqlName: 'afterSequence',
    description: 'Only the events after this sequence number.',
  })
  after?: number;
}

@ObjectType({ description: "One entry in a campaign's log." })
export class Event {
  @Property(largeInteger, { description: 'From 1, with no gaps.', example: 12 })
  sequence!: number;

  @Property(text(), { example: 'deed.recorded' })
  type!: string;

  @Property(integer(), { example: 1 })
  version!: number;

  @Property(text(), { example: '2026-03-07T21:30:00.000Z' })
  recordedAt!: string;

  @Property(text(), {
    description: 'The id of the key that wrote it, or `admin`.',
    example: 'admin',
  })
  author!: string;

  @Property(text(), {
    description: 'The id of its revision.',
    example: '0b9f6c1e-6a52-4a0e-9d53-0c2f3c1f7a11',
  })
  revision!: string;

  @Property(json)
  data!: object;
}

export const EventPage = pageType(Event);

@ObjectType()
class Difference {
  @Property(text(), {
    description: 'A table, or `pools` for a pool that differs from its transfers.',
    example: 'characters',
  })
  table!: string;

  @Property(json, { description: "The row's key." })
  key!: object;

  @Property(text(), {
    nullable: true,
    description: 'Null if the whole row is missing or extra.',
    example: 'name',
  })
  column!: string | null;

  @Property(anyJson, { nullable: true, description: 'By the log.' })
  expected!: unknown;

  @Property(anyJson, { nullable: true })
  found!: unknown;
}

@ObjectType()
export class Verification {
  @Property(flag)
  ok!: boolean;

  @Property(largeInteger, { description: 'How many were replayed.', example: 48 })
  events!: number;

  @Property(manyOf(nested(() => Difference)), {
    description: `Those of each table's first ${MAX_DIFFERENCES} wrong rows.`,
    example: [],
  })
  differences!: Difference[];
}
