import type { LoggerService } from '@nestjs/common';
import type { FastifyBaseLogger } from 'fastify';
import type { Level } from 'pino';
import { requestIdOf } from './request-id.js';

/** Sends what Nest's `Logger` is told to the service's log. */
export class NestLogger implements LoggerService {
  readonly fatal = this.at('fatal');
  readonly error = this.at('error');
  readonly warn = this.at('warn');
  // Nest tells of every route that it maps at this level.
  readonly log = this.at('debug');
  readonly debug = this.at('debug');
  readonly verbose = this.at('debug');

  constructor(private readonly logger: FastifyBaseLogger) {}

  private at(level: Level): (message: unknown, ...rest: unknown[]) => void {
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
