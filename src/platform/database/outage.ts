import type { Logger } from '@nestjs/common';
import {
  QueryFailedError,
  QueryRunnerAlreadyReleasedError,
  QueryRunnerProviderAlreadyReleasedError,
} from 'typeorm';

/** The database did not answer in time. */
export class DatabaseTimeoutError extends Error {
  constructor(ms: number) {
    super(`No answer in ${ms / 1000} seconds`);
  }
}

/** SQLSTATE codes: connection failure, shutdown or start-up, too many connections, idle timeout. */
const SERVER_CODES = /^(080..|57P0.|53300|25P03)$/;
const SOCKET_CODES = /^E(CONN[A-Z]+|PIPE|TIMEDOUT|(HOST|NET)(UNREACH|DOWN)|NOTFOUND|AI_AGAIN)$/;
/** The driver's own errors have no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout expired|timeout exceeded when trying|Client .* is not queryable)/;

const OUTAGE_LOG_INTERVAL_MS = 10_000;
let outageLoggedAt = -Infinity;

/** Whether the error means that the database is unreachable, so that a retry may succeed. */
export function isOutage(error: unknown): error is Error {
  if (error instanceof QueryFailedError) return isOutage(error.driverError);
  if (error instanceof DatabaseTimeoutError) return true;
  // TypeORM throws these two errors when a connection is lost between two statements.
  if (error instanceof QueryRunnerAlreadyReleasedError) return true;
  if (error instanceof QueryRunnerProviderAlreadyReleasedError) return true;
  const { code, message, severity, syscall } = Object(error) as Record<string, string | undefined>;
  if (severity === 'FATAL' || syscall === 'connect') return true;
  return code === undefined
    ? DRIVER_MESSAGES.test(message ?? '')
    : SERVER_CODES.test(code) || SOCKET_CODES.test(code);
}

/** Logs an error with its stack. An outage fails every request, so its logging is throttled. */
export function logFailure(logger: Logger, error: unknown): void {
  if (!isOutage(error)) return logger.error(error);
  if (performance.now() - outageLoggedAt < OUTAGE_LOG_INTERVAL_MS) return;
  outageLoggedAt = performance.now();
  const { message, code } = error as NodeJS.ErrnoException;
  logger.warn(`The database does not answer: ${message || code}`);
}

const TICK_MS = 100;

/**
 * Rejects with a `DatabaseTimeoutError` if `answer` takes too long. Counts timer ticks instead of
 * elapsed time, so that a blocked event loop does not look like a hung database.
 */
export function withDatabaseTimeout<Answer>(ms: number, answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let waited = 0;
    const timer = setInterval(() => {
      if ((waited += TICK_MS) < ms) return;
      clearInterval(timer);
      reject(new DatabaseTimeoutError(ms));
    }, TICK_MS).unref();
    void answer.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
