import { setTimeout } from 'node:timers/promises';
import { CommandError } from '../../cli/exit-codes.js';

const REPLY_SECONDS = 120;

/** A failure that may pass by itself. */
export class Outage extends CommandError {}

/** Ends early, with the signal's own reason, if it is aborted. */
export async function pause(seconds: number, signal: AbortSignal): Promise<void> {
  await setTimeout(seconds * 1000, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** Gives up on a peer that has stopped answering, which would otherwise hang a watch for ever. */
export async function inTime<Reply>(
  peer: 'service' | 'wiki',
  signal: AbortSignal,
  call: (signal: AbortSignal) => Promise<Reply>,
): Promise<Reply> {
  const timeout = AbortSignal.timeout(REPLY_SECONDS * 1000);
  try {
    return await call(AbortSignal.any([signal, timeout]));
  } catch (error) {
    signal.throwIfAborted();
    if (!timeout.aborted) throw error;
    throw new Outage(peer, `The ${peer} gave no answer in ${REPLY_SECONDS} s.`);
  }
}
