import { CommandError } from '../../platform/command-error.js';

/** Under npm, one Ctrl-C arrives twice: from the terminal, and forwarded by npm. */
const DUPLICATE_SIGNAL_MS = 500;

/** Returns a signal that Ctrl-C aborts, to allow clean-up. A second Ctrl-C exits at once. */
export function abortOnInterrupt(message: string): AbortSignal {
  const controller = new AbortController();
  const stopListening = (): unknown => process.off('SIGINT', abort).off('SIGTERM', abort);
  const abort = (): void => {
    controller.abort(new CommandError('interrupted', message));
    setTimeout(stopListening, DUPLICATE_SIGNAL_MS).unref();
  };
  process.on('SIGINT', abort).on('SIGTERM', abort);
  return controller.signal;
}
