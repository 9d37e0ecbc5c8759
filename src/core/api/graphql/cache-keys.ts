import { randomUUID } from 'node:crypto';
import { Extensions } from '@nestjs/graphql';
import { compact } from 'es-toolkit';
import {
  defaultFieldResolver,
  extendSchema,
  isInterfaceType,
  isObjectType,
  parse,
  type GraphQLField,
  type GraphQLInterfaceType,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';
import type { Caller, Scope } from '../../auth/scope.js';
import { etagOf } from '../http/etag.js';
import type { GraphqlContext } from './context.js';

const FIELD = `"For a client's cache, in place of \`id\`. It differs between dates, roles and dry runs."
  cacheKey: ID!`;

/** Marks a type whose objects every reader sees alike at every date, so the id tells them apart. */
export function SameInEveryView(): ClassDecorator {
  return Extensions({ sameInEveryView: true });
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
  const roots = compact([schema.getQueryType(), schema.getSubscriptionType()]);
  for (const field of roots.flatMap((root) => Object.values(root.getFields())))
    if (field.args.some(({ name }) => name === 'as')) recordAudience(field);
  return schema;
}

function typesWithId(schema: GraphQLSchema): (GraphQLObjectType | GraphQLInterfaceType)[] {
  return Object.values(schema.getTypeMap())
    .filter((type) => isObjectType(type) || isInterfaceType(type))
    .filter((type) => 'id' in type.getFields());
}

function cacheKeyResolver(
  type: GraphQLObjectType,
): (source: { id: string }, args: unknown, context: GraphqlContext) => string {
  if (type.extensions.sameInEveryView) return ({ id }) => `${type.name}:${id}`;
  // A record keeps its key when it changes, so that a mutation's reply updates the cached copy.
  if ('etag' in type.getFields())
    return ({ id }, _args, context) => `${type.name}:${id}:${viewOf(context)}`;
  // Anything else, such as a search hit, can differ under one id, so its content is in its key.
  return (source, _args, context) =>
    `${type.name}:${source.id}:${viewOf(context)}:${etagOf(source).replaceAll('"', '')}`;
}

function recordAudience(field: GraphQLField<unknown, GraphqlContext>): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args: { as?: string }, context, info): unknown => {
    context.audience = args.as;
    return resolve(source, args, context, info);
  };
}

const views = new WeakMap<GraphqlContext, string>();

/** Names everything besides the id that decides what a root field shows of a record. */
function viewOf(context: GraphqlContext): string {
  const view = views.get(context) ?? describeView(context);
  views.set(context, view);
  return view;
}

function describeView({ scope, audience }: GraphqlContext): string {
  const { campaign, viewer, asOf, write } = scope as Caller & Partial<Scope>;
  return compact([
    // Campaigns that were restored from one archive share their records' ids.
    campaign?.id,
    viewer?.role,
    // A player reads the sheets of the key's own characters.
    viewer?.ownCharacters.length && write.author,
    audience && `as=${audience}`,
    typeof asOf === 'number' && `asOf=${asOf}`,
    write.dryRun && `dryRun=${randomUUID()}`,
  ]).join(':');
}
