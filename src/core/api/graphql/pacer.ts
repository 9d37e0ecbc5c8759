import { setImmediate } from 'node:timers/promises';

const FIELDS_PER_TURN = 1000;

/**
 * Spreads an operation's work over turns of the event loop, so that other requests are served in
 * between. graphql-js and the embedded database would otherwise finish it without a pause.
 */
export class Pacer {
  /** Resolves in the last turn that has work. Undefined while all of it fits in the first. */
  lastTurn: Promise<void> | undefined;
  private fieldsInLastTurn = 0;

  /** Books the work of resolving `fields`, and returns the turn in which it may start. */
  book(fields: number): Promise<void> | undefined {
    if (this.fieldsInLastTurn > FIELDS_PER_TURN) {
      this.lastTurn = Promise.resolve(this.lastTurn).then(() => setImmediate());
      this.fieldsInLastTurn = 0;
    }
    this.fieldsInLastTurn += fields;
    return this.lastTurn;
  }
}
