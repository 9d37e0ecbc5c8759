import type { FastifyReply, FastifyRequest } from 'fastify';
import type { OpenTransaction } from '../../../platform/database/open-transaction.js';
import type { RecordLoaders } from './record-loaders.js';
import type { ReplyBudget } from './reply-budget.js';

/** What the fields of one request share. */
export interface RequestContext {
  readonly req: FastifyRequest;
  readonly reply: FastifyReply | undefined;
  readonly records: RecordLoaders;
}

/** What one root field shares with the fields nested in it. */
export interface GraphqlContext extends RequestContext {
  /** Undefined for a subscription, whose messages load nothing. */
  readonly budget?: ReplyBudget;
  /** The `Scope` or `Caller` that the guard built. */
  scope?: object;
  /** Names everything besides a record's id that decides what is shown of it, for `cacheKey`. */
  view?: string;
  /** A mutation's transaction, if it stays open until the nested fields are resolved. */
  transaction?: OpenTransaction;
}
