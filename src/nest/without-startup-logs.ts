import { LOG_LEVELS, Logger, type LoggerService } from '@nestjs/common';

/** The parts of Nest that log a line for each module and route of an app that starts. */
const STARTUP_CONTEXTS: readonly unknown[] = [
  'NestFactory',
  'InstanceLoader',
  'RoutesResolver',
  'RouterExplorer',
  'GraphQLModule',
  'NestApplication',
];

/** A subclass, since only one may read which logger the process has. */
class ProcessLogger extends Logger {
  static current(): LoggerService | undefined {
    return Logger.staticInstanceRef;
  }
}

/** Nest has one logger for the process, where the service's routes would pass for the host's. */
export async function withoutStartupLogs<Result>(start: () => Promise<Result>): Promise<Result> {
  const host = ProcessLogger.current();
  // A plain `Logger` writes to whichever logger the process has, so it cannot be wrapped.
  if (!host || host instanceof Logger) return start();
  // Otherwise the host's own buffered lines would be written during the start, and dropped.
  Logger.flush();
  const writers = LOG_LEVELS.map((level) => [
    level,
    (message: unknown, ...rest: unknown[]): void => {
      if (level !== 'log' || !STARTUP_CONTEXTS.includes(rest.at(-1)))
        host[level]?.(message, ...rest);
    },
  ]);
  Logger.overrideLogger(Object.fromEntries(writers) as LoggerService);
  try {
    return await start();
  } finally {
    Logger.overrideLogger(host);
  }
}
