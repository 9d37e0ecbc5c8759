import type { Type } from '@nestjs/common';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { manyOf, nested } from '../fields/containers.js';

export const UNCERTAIN_DESCRIPTION =
  'With asOf: true if the answer depends on where in its span a deed sits.';

@ObjectType()
class PageInfo {
  @Field(() => Boolean)
  hasNextPage!: boolean;

  @Field(() => Boolean, { description: 'Always false: lists page forwards only.' })
  hasPreviousPage!: boolean;

  @Field(() => String, { nullable: true })
  startCursor!: string | null;

  @Field(() => String, { nullable: true })
  endCursor!: string | null;
}

/** Declares a `Page` of items: `<name>List` in OpenAPI, and `<name>Connection` in GraphQL. */
export function pageType(
  model: Type<object>,
  item = nested(() => model),
  name = model.name,
): Type<object> {
  const middleware = item.middleware && [item.middleware];

  @ObjectType(`${name}Edge`)
  class Edge {
    @Field(item.graphql, { middleware })
    node!: object;

    @Field(() => String)
    cursor!: string;
  }

  @ObjectType(`${name}Connection`)
  @ApiSchema({ name: `${name}List` })
  class List {
    @ApiProperty(manyOf(item).openapi)
    items!: object[];

    @ApiProperty({ type: 'string', nullable: true, description: 'Null on the last page.' })
    nextCursor!: string | null;

    @ApiProperty({ type: 'integer', description: 'On all pages together.' })
    @Field(() => Int, { description: 'On all pages together.' })
    total!: number;

    @ApiProperty({ type: 'boolean', required: false, description: UNCERTAIN_DESCRIPTION })
    @Field(() => Boolean, { nullable: true, description: UNCERTAIN_DESCRIPTION })
    uncertain?: boolean;

    @Field(() => [Edge])
    edges!: Edge[];

    @Field(() => [item.graphql()], { middleware })
    nodes!: object[];

    @Field(() => PageInfo)
    pageInfo!: PageInfo;
  }
  return List;
}
