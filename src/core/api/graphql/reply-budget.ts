import { setImmediate } from 'node:timers/promises';
import { Mutex } from 'es-toolkit';
import { GraphQLError } from 'graphql';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../problems/problem.js';
import { Pacer } from './pacer.js';

/** What all the root fields of one operation have used. */
export class OperationUsage {
  fields = 0;
  rows = 0;
  /** Loads run one at a time, so that a limit stops those that have not started. */
  readonly loading = new Mutex();
  readonly pacer = new Pacer();
}

/** Counts what one root field's reply really holds and loads, and stops the field at a limit. */
export class ReplyBudget {
  /** Set once the field has passed a limit. */
  refusal: GraphQLError | undefined;
  private rows = 0;
  private isClosed = false;

  constructor(
    private readonly usage: OperationUsage,
    private readonly responseKey: string,
    private readonly isMutation: boolean,
  ) {}

  /** Counts the fields to resolve on `value`, and gives it back in their turn. */
  admit<Value>(value: Value, fields: number): Value | Promise<Value> {
    if (this.usage.fields + fields > LIMITS.graphqlFields)
      this.refuse(`A reply may have at most ${LIMITS.graphqlFields} fields.`);
    // If a list's item throws at once, graphql-js leaves the earlier items' rejections unhandled.
    if (this.refusal) return Promise.reject(this.refusal);
    this.usage.fields += fields;
    const turn = this.usage.pacer.book(fields);
    return turn ? turn.then(() => (this.refusal ? Promise.reject(this.refusal) : value)) : value;
  }

  /** Resolves when the fields admitted so far have started, so that their loads make one batch. */
  async whenStarted(): Promise<void> {
    await this.usage.pacer.lastTurn;
    await setImmediate();
  }

  /** Runs `load` after the operation's earlier loads, and counts the rows that it gives. */
  async load<Loaded>(
    load: () => Promise<Loaded>,
    countRows: (loaded: Loaded) => number,
  ): Promise<Loaded> {
    await this.usage.loading.acquire();
    try {
      // The embedded database answers without ever returning to the event loop.
      await setImmediate();
      this.countRows(0);
      if (this.isClosed) throw new Error('The root field has already failed.');
      const loaded = await load();
      this.countRows(countRows(loaded));
      return loaded;
    } finally {
      this.usage.loading.release();
    }
  }

  /** Waits for the load in progress, and refuses the rest. A field that fails early leaves some. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.usage.loading.acquire();
    this.usage.loading.release();
  }

  private countRows(count: number): void {
    this.rows += count;
    this.usage.rows += count;
    if (this.usage.rows > LIMITS.graphqlRows)
      this.refuse(`Nested fields may load at most ${LIMITS.graphqlRows} rows.`);
    // A mutation's reply is loaded while its campaign is locked.
    if (this.isMutation && this.rows > LIMITS.graphqlMutationRows)
      this.refuse(`A mutation's reply may load at most ${LIMITS.graphqlMutationRows} rows.`);
    if (this.refusal) throw this.refusal;
  }

  private refuse(limit: string): void {
    const detail = `${limit} Ask for fewer with "first", or nest less.`;
    // With a path, graphql-js reuses this error, instead of making one for each unfinished field.
    this.refusal ??= new GraphQLError(detail, {
      path: [this.responseKey],
      originalError: new Problem('query-too-costly', detail),
    });
  }
}
