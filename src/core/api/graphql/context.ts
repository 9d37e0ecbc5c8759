import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLResolveInfo } from 'graphql';
import type { RecordLoaders } from './record-loaders.js';

export interface GraphqlContext {
  readonly req: FastifyRequest;
  readonly reply: FastifyReply | undefined;
  readonly records: RecordLoaders;
  /** The scope that the guard built for each root field. Nested fields inherit their root's. */
  readonly scopes: Map<string | number, object>;
}

export function createContext(
  records: RecordLoaders,
  req: FastifyRequest,
  reply?: FastifyReply,
): GraphqlContext {
  return { req, reply, records, scopes: new Map() };
}

export function rootKeyOf({ path }: GraphQLResolveInfo): string | number {
  let root = path;
  while (root.prev) root = root.prev;
  return root.key;
}
