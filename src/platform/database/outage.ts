import type { Logger } from '@nestjs/common';
import {
  QueryFailedError,
  QueryRunnerAlreadyReleasedError,
  QueryRunnerProviderAlreadyReleasedError,
} from 'typeorm';

/** The database has said nothing for too long. */
export class Silence extends Error {
  constructor(ms: number) {
    super(`No answer in ${ms / 1000} seconds`);
  }
}

/** A failed connection, a shutdown or a start, no slot free, and a transaction left idle. */
const SERVER_CODES = /^(080..|57P0.|53300|25P03)$/;
const SOCKET_CODES = /^E(CONN[A-Z]+|PIPE|TIMEDOUT|(HOST|NET)(UNREACH|DOWN)|NOTFOUND|AI_AGAIN)$/;
/** The driver's own errors have no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout expired|timeout exceeded when trying|Client .* is not queryable)/;

const QUIET_MS = 10_000;
let loggedAt = -Infinity;

/** Whether this comes of the database being away, so that the same work may succeed later. */
export function isOutage(error: unknown): error is Error {
  if (error instanceof QueryFailedError) return isOutage(error.driverError);
  if (error instanceof Silence) return true;
  // All that TypeORM says of a connection that was lost between two statements.
  if (error instanceof QueryRunnerAlreadyReleasedError) return true;
  if (error instanceof QueryRunnerProviderAlreadyReleasedError) return true;
  const { code, message, severity, syscall } = Object(error) as Record<string, string | undefined>;
  if (severity === 'FATAL' || syscall === 'connect') return true;
  return code === undefined
    ? DRIVER_MESSAGES.test(message ?? '')
    : SERVER_CODES.test(code) || SOCKET_CODES.test(code);
}

/** Logs a fault with its stack. An outage fails everything at once, so it gets a line now and then. */
export function logFailure(logger: Logger, error: unknown): void {
  if (!isOutage(error)) return logger.error(error);
  if (performance.now() - loggedAt < QUIET_MS) return;
  loggedAt = performance.now();
  const { message, code } = error as NodeJS.ErrnoException;
  logger.warn(`The database does not answer: ${message || code}`);
}

const TICK_MS = 100;

/**
 * Gives up on `answer` with a Silence. It counts ticks and not time, so that the database is not
 * blamed for a while in which this process was too busy to listen.
 */
export function answerWithin<Answer>(ms: number, answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let waited = 0;
    const timer = setInterval(() => {
      if ((waited += TICK_MS) < ms) return;
      clearInterval(timer);
      reject(new Silence(ms));
    }, TICK_MS).unref();
    void answer.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
