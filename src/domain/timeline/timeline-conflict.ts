import { Refusal } from '../rules/refusal.js';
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

/** Whether the write is to blame, and not the service. */
export function isRejection(error: unknown): error is TimelineConflict | Refusal {
  return error instanceof TimelineConflict || error instanceof Refusal;
}
