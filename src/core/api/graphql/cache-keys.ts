import { Extensions } from '@nestjs/graphql';
import { compact } from 'es-toolkit';
import {
  extendSchema,
  isInterfaceType,
  isObjectType,
  parse,
  type GraphQLInterfaceType,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';
import { etagOf } from '../http/etag.js';
import type { GraphqlContext } from './context.js';

const FIELD = `"For a client's cache, in place of \`id\`. It differs between dates, roles and dry runs."
  cacheKey: ID!`;

/** Marks a type whose objects every reader sees alike at every date, so the id tells them apart. */
export function SameInEveryView(): ClassDecorator {
  return Extensions({ sameInEveryView: true });
}

/** On an object of such a type: names the one view in which it reads otherwise. JSON omits it. */
export const CACHE_VARIANT = Symbol('cache variant');

interface Cached {
  readonly id: string;
  readonly [CACHE_VARIANT]?: string;
}

/** Gives every type that has an `id` a `cacheKey`, by which a client can normalise its cache. */
export function withCacheKeys(original: GraphQLSchema): GraphQLSchema {
  const extensions = typesWithId(original).map(
    (type) => `extend ${isObjectType(type) ? 'type' : 'interface'} ${type.name} { ${FIELD} }`,
  );
  const schema = extendSchema(original, parse(extensions.join('\n')));
  for (const type of typesWithId(schema).filter(isObjectType)) {
    const { cacheKey } = type.getFields();
    if (cacheKey) cacheKey.resolve = cacheKeyResolver(type);
  }
  return schema;
}

function typesWithId(schema: GraphQLSchema): (GraphQLObjectType | GraphQLInterfaceType)[] {
  return Object.values(schema.getTypeMap())
    .filter((type) => isObjectType(type) || isInterfaceType(type))
    .filter((type) => 'id' in type.getFields());
}

function cacheKeyResolver(
  type: GraphQLObjectType,
): (source: Cached, args: unknown, context: GraphqlContext) => string {
  if (type.extensions.sameInEveryView)
    return (source) => compact([type.name, source.id, source[CACHE_VARIANT]]).join(':');
  // A record keeps its key when it changes, so that a mutation's reply updates the cached copy.
  if ('etag' in type.getFields()) return ({ id }, _args, { view }) => `${type.name}:${id}:${view}`;
  // Anything else, such as a search hit, can differ under one id, so its content is in its key.
  return (source, _args, { view }) =>
    `${type.name}:${source.id}:${view}:${etagOf(source).replaceAll('"', '')}`;
}
