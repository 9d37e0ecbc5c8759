import pino, { type Logger } from 'pino';
import type { Config } from '../config.js';
import type { Redact } from './redact.js';

/** Logs go to standard error. Standard output is for people, and shows the first admin key. */
const STANDARD_ERROR = 2;
/** If the log's reader stalls, output past this size is dropped, so that requests go on. */
const MAX_UNWRITTEN_BYTES = 16 * 2 ** 20;

/** Creates an asynchronous logger of JSON lines. */
export function createLogger({ logLevel }: Config, redact: Redact): Logger {
  return pino(
    {
      level: logLevel,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        msg: (message: unknown) => redact(String(message)),
        err: (error: unknown) => serializeError(error, redact),
      },
    },
    pino.destination({ dest: STANDARD_ERROR, sync: false, maxLength: MAX_UNWRITTEN_BYTES }),
  );
}

// An error's other fields are not logged: they can hold secrets, such as query parameters.
function serializeError(error: unknown, redact: Redact): object {
  if (!(error instanceof Error)) return { stack: redact(String(error)) };
  const { name, code, stack = '' } = error as NodeJS.ErrnoException;
  return { type: name, code, stack: redact(stack) };
}
