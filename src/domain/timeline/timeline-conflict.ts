import { Refusal } from '../rules/refusal.js';
import type { Deed } from './deed.js';

/** No order of deeds fits the edit. The message may contain mentions. */
export class TimelineConflict extends Error {
  constructor(
    message: string,
    readonly deeds: readonly Deed[],
  ) {
    super(message);
  }
}

/** Whether the error refuses an edit, and is not a failure of the service. */
export function isRejection(error: unknown): error is TimelineConflict | Refusal {
  return error instanceof TimelineConflict || error instanceof Refusal;
}
