import { Mutex } from 'es-toolkit';
import { GraphQLError } from 'graphql';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../problems/problem.js';

/** What all the root fields of one operation have used. */
export class OperationUsage {
  fields = 0;
  rows = 0;
  /** Loads run one at a time, so that a limit stops those that have not started. */
  readonly loading = new Mutex();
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

  countFields(count: number): void {
    if (this.refusal) throw this.refusal;
    if (this.usage.fields + count > LIMITS.graphqlFields)
      this.refuse(`A reply may have at most ${LIMITS.graphqlFields} fields.`);
    this.usage.fields += count;
  }

  /** Runs `load` after the operation's earlier loads, and counts the rows that it gives. */
  async load<Loaded>(
    load: () => Promise<Loaded>,
    countRows: (loaded: Loaded) => number,
  ): Promise<Loaded> {
    await this.usage.loading.acquire();
    try {
      if (this.refusal) throw this.refusal;
      if (this.isClosed) throw new Error('The root field has already failed.');
      this.countRows(0);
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
  }

  private refuse(limit: string): never {
    const detail = `${limit} Ask for fewer with "first", or nest less.`;
    // With a path, graphql-js reuses this error, instead of making one for each unfinished field.
    this.refusal ??= new GraphQLError(detail, {
      path: [this.responseKey],
      originalError: new Problem('query-too-costly', detail),
    });
    throw this.refusal;
  }
}
