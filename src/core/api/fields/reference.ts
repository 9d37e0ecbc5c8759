import type { Type } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import type { GraphQLResolveInfo } from 'graphql';
import type { GraphqlContext } from '../graphql/context.js';
import { Property, type FieldType } from './property.js';
import { line, text, uuid } from './types.js';

@ApiSchema({ description: 'Names a character or a place.' })
export class Reference {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: 'connor' })
  slug!: string;

  @Property(text(), { example: 'Connor MacLeod' })
  name!: string;
}

/** An id or a slug, in a request. */
export const idOrSlug: FieldType = line();

/** A reference in a reply. GraphQL resolves it to the whole record, loaded in a batch. */
export function referenceTo(model: () => Type<object>): FieldType {
  return {
    openapi: { type: () => Reference },
    graphql: model,
    async middleware({ context, info }, next) {
      const { records, scope } = context as GraphqlContext;
      const field = info as GraphQLResolveInfo;
      const resolve = (reference: Reference): Promise<object> =>
        records.resolve(model(), reference, scope, field);
      const value = (await next()) as Reference | Reference[] | null;
      return Array.isArray(value) ? Promise.all(value.map(resolve)) : value && resolve(value);
    },
  };
}
