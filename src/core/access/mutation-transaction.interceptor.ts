import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';
import { OperationTypeNode, type GraphQLResolveInfo } from 'graphql';
import type { Observable } from 'rxjs';
import type { GraphqlContext } from '../api/graphql/context.js';
import { isGraphql } from '../api/operations/operation-request.js';
import { setScope, type Scope } from '../auth/scope.js';
import { EventStore } from '../event-store/event-store.js';

/**
 * Runs a mutation and its nested fields in one transaction, which `executeOperation` ends. A dry
 * run's nested fields so show what would be, and a write is stored only if its reply can be given.
 */
@Injectable()
export class MutationTransactionInterceptor implements NestInterceptor {
  constructor(private readonly eventStore: EventStore) {}

  intercept(
    context: ExecutionContext,
    next: CallHandler,
  ): Observable<unknown> | Promise<Observable<unknown>> {
    if (!isGraphql(context)) return next.handle();
    const graphql = GqlExecutionContext.create(context);
    const root = graphql.getContext<GraphqlContext>();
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
}
