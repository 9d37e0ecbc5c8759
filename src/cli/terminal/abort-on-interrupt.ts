import { CommandError } from '../exit-codes.js';

/** npm passes Ctrl-C on to a process that the terminal has already told. */
const ECHO_MS = 500;

/** Lets a command tidy up after Ctrl-C. A second one ends the process at once. */
export function interruption(message: string): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => {
    controller.abort(new CommandError('interrupted', message));
    setTimeout(() => process.off('SIGINT', abort).off('SIGTERM', abort), ECHO_MS).unref();
  };
  process.on('SIGINT', abort).on('SIGTERM', abort);
  return controller.signal;
}
