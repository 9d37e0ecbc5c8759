import pino, { type Logger } from 'pino';
import type { Config } from '../config.js';
import type { Redact } from './redact.js';

/** Standard output is for people, and is where the first start shows the admin key. */
const STANDARD_ERROR = 2;
/** While nobody reads the log, lines past this are dropped, so that requests go on. */
const MAX_UNWRITTEN_BYTES = 16 * 2 ** 20;

/** Writes lines of JSON. Those that gather during one write go out together in the next. */
export function createLogger({ logLevel }: Config, redact: Redact): Logger {
  return pino(
    {
      level: logLevel,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        msg: (message: unknown) => redact(String(message)),
        err: (error: unknown) => describe(error, redact),
      },
    },
    pino.destination({ dest: STANDARD_ERROR, sync: false, maxLength: MAX_UNWRITTEN_BYTES }),
  );
}

// An error's other fields can hold anything: a failed query's has all of its parameters.
function describe(error: unknown, redact: Redact): object {
  if (!(error instanceof Error)) return { stack: redact(String(error)) };
  const { name, code, stack = '' } = error as NodeJS.ErrnoException;
  return { type: name, code, stack: redact(stack) };
}
