import { Logger, type LoggerService } from '@nestjs/common';

/**
 * Nest's `Logger`, but writing to the service's log. Nest's writes to the one logger of the process,
 * which in an app that embeds the service is that app's, and does not cut secrets out of errors.
 */
export class ServiceLogger extends Logger {
  private static destination: LoggerService | undefined;

  static writeTo(destination: LoggerService): void {
    ServiceLogger.destination = destination;
  }

  override get localInstance(): LoggerService {
    return ServiceLogger.destination ?? super.localInstance;
  }
}
