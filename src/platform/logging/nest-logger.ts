import type { LoggerService } from '@nestjs/common';
import type { FastifyBaseLogger } from 'fastify';
import type { Level } from 'pino';
import { requestIdOf } from './request-id.js';

/** Forwards the messages of Nest's `Logger` to the service's log. */
export class NestLogger implements LoggerService {
  readonly fatal = this.writerAt('fatal');
  readonly error = this.writerAt('error');
  readonly warn = this.writerAt('warn');
  // Nest logs every route that it maps at this level, which is too noisy for `info`.
  readonly log = this.writerAt('debug');
  readonly debug = this.writerAt('debug');
  readonly verbose = this.writerAt('debug');

  constructor(private readonly logger: FastifyBaseLogger) {}

  private writerAt(level: Level): (message: unknown, ...rest: unknown[]) => void {
    return (message, ...rest) => {
      // Nest puts the logger's name last, and may put a stack before it.
      const context = rest.at(-1);
      if (message instanceof Error) {
        const fields = { requestId: requestIdOf(message), context, err: message };
        this.logger[level](fields, message.message);
      } else {
        this.logger[level]({ context, err: rest.at(-2) }, String(message));
      }
    };
  }
}
