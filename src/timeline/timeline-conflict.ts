import type { Deed } from './deed.js';

/** No order of the world fits the write. The message may hold mentions. */
export class TimelineConflict extends Error {
  constructor(
    message: string,
    readonly deeds: readonly Deed[],
  ) {
    super(message);
  }
}
