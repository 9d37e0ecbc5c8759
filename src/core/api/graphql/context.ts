import type { FastifyReply, FastifyRequest } from 'fastify';
import type { FieldNode, GraphQLError } from 'graphql';
import type { OpenTransaction } from '../../../platform/database/open-transaction.js';
import type { RecordLoaders } from './record-loaders.js';
import type { ReplyBudget } from './reply-budget.js';

/** What the fields of one request share. */
export interface RequestContext {
  readonly req: FastifyRequest;
  readonly reply: FastifyReply | undefined;
  readonly records: RecordLoaders;
}

/** What the root fields of a mutation that is marked `@atomic` share. */
export interface AtomicMutation {
  readonly dryRun: boolean;
  /** Whether more root fields follow the one that is running. */
  hasLaterOperations: boolean;
  /** The first root field opens the transaction, and `scope` is the `Scope` within it. */
  transaction?: OpenTransaction;
  scope?: object;
}

/** A key of the reply's `data`, and the selections that have that key. */
export type RootField = readonly [string, readonly FieldNode[]];

export interface RootResult {
  readonly key: string;
  readonly value: unknown;
  readonly errors: readonly GraphQLError[];
  readonly revision?: string;
}

/** What one root field shares with the fields nested in it. */
export interface GraphqlContext extends RequestContext {
  /** Undefined for a subscription, whose messages load nothing. */
  readonly budget?: ReplyBudget;
  readonly atomic?: AtomicMutation;
  /** The `Scope` or `Caller` that the guard built. */
  scope?: object;
  /** Names everything besides a record's id that decides what is shown of it, for `cacheKey`. */
  view?: string;
  /** A mutation's transaction, if it stays open until the nested fields are resolved. */
  transaction?: OpenTransaction;
}
