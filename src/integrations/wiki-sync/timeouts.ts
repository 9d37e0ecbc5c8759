import { setTimeout } from 'node:timers/promises';
import { CommandError } from '../../platform/command-error.js';

const REPLY_SECONDS = 120;

/** A failure that may go away on a retry. */
export class TransientError extends CommandError {}

/** Waits, or rejects with the signal's own reason if the signal is aborted. */
export async function pause(seconds: number, signal: AbortSignal): Promise<void> {
  await setTimeout(seconds * 1000, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** Gives up on a server that has stopped answering, which would otherwise hang `--watch`. */
export async function withReplyTimeout<Reply>(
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
    throw new TransientError(peer, `The ${peer} gave no answer in ${REPLY_SECONDS} s.`);
  }
}
