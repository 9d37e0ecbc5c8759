import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { GqlExecutionContext } from '@nestjs/graphql';
import { OperationTypeNode, type GraphQLResolveInfo } from 'graphql';
import type { Observable } from 'rxjs';
import type { AtomicMutation, GraphqlContext } from '../api/graphql/context.js';
import { isGraphql } from '../api/operations/operation-request.js';
import { Policy } from '../api/operations/policy.js';
import { setScope, type Scope } from '../auth/scope.js';
import { EventStore } from '../event-store/event-store.js';
import { withCause } from '../event-store/write.js';
import { assertFitsInBatch, joinBatch, scopeOfAtomic } from './batch-scope.js';

/**
 * Runs a mutation and its nested fields in one transaction, which `executeOperation` ends. A dry
 * run's nested fields so show what would be, and a write is stored only if its reply can be given.
 */
@Injectable()
export class MutationTransactionInterceptor implements NestInterceptor {
  constructor(
    private readonly eventStore: EventStore,
    private readonly reflector: Reflector,
  ) {}

  intercept(
    context: ExecutionContext,
    next: CallHandler,
  ): Observable<unknown> | Promise<Observable<unknown>> {
    if (!isGraphql(context)) return next.handle();
    const graphql = GqlExecutionContext.create(context);
    const root = graphql.getContext<GraphqlContext>();
    if (root.atomic?.scope) return next.handle();
    if (root.atomic)
      return this.beginAtomic(context, root.atomic, root.scope as Scope).then(() => next.handle());
    const { operation, returnType } = graphql.getInfo<GraphQLResolveInfo>();
    const isMutation = operation.operation === OperationTypeNode.MUTATION;
    if (!isMutation || !root.records.areReachableFrom(returnType)) return next.handle();
    const scope = root.scope as Scope;
    return this.eventStore.begin(scope).then((transaction) => {
      root.transaction = transaction;
      setScope(context, { ...scope, db: transaction.db });
      return next.handle();
    });
  }

  /** Opens the transaction of an `@atomic` mutation. The guard gives it to the later root fields. */
  private async beginAtomic(
    context: ExecutionContext,
    atomic: AtomicMutation,
    first: Scope,
  ): Promise<void> {
    assertFitsInBatch(this.reflector.get(Policy, context.getHandler()));
    const write = { ...first.write, dryRun: atomic.dryRun };
    const batch = withCause({ ...first, write }, { type: 'batch' });
    atomic.transaction = await this.eventStore.begin(batch);
    atomic.scope = { ...batch, db: atomic.transaction.db };
    setScope(context, await joinBatch(scopeOfAtomic(atomic), first.campaign.id, first.write));
  }
}
