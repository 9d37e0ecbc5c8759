import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { LIMITS } from '../../platform/limits.js';
import type { Batch, BatchInput, BatchResult } from './batch.dto.js';
import { OperationDispatcher } from './operation-dispatcher.js';

@Injectable()
export class BatchService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly dispatcher: OperationDispatcher,
  ) {}

  /** Runs the operations in order, as one transaction and one revision. */
  run(scope: Scope, { operations }: BatchInput, requestId?: string): Promise<Batch> {
    return this.eventStore.writeBatch(scope, async (tx) => {
      const results: BatchResult[] = [];
      let replyBytes = 0;
      for (const [index, operation] of operations.entries()) {
        const write = { ...tx.write, hasLaterOperations: index < operations.length - 1 };
        const context = { scope: { ...scope, db: tx.db, write }, requestId, results };
        try {
          // The last result is not counted, so that the size of a roll's reply cannot undo the roll.
          assertReplyFits(replyBytes);
          const { result, bytes } = await this.dispatcher.dispatch(operation, context);
          results.push(result);
          replyBytes += bytes;
        } catch (error) {
          throw error instanceof Problem ? error.atIndex(index) : error;
        }
        // The embedded database answers without ever returning to the event loop.
        await setImmediate();
      }
      return { results };
    });
  }
}

function assertReplyFits(bytes: number): void {
  if (bytes <= LIMITS.batchReplyBytes) return;
  const detail = `The results before this operation have more than ${LIMITS.batchReplyBytes} bytes. Send smaller batches.`;
  throw new Problem('too-large', detail);
}
