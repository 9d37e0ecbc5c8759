import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import type { FastifyInstance } from 'fastify';
import type { Started } from '../start.js';
import { parseOptions, withOptionNames, type ParsedOptions } from './parse-options.js';
import type { QuickeningModuleOptions } from './quickening-module-options.js';
import { MODULE_OPTIONS_TOKEN } from './quickening.module-definition.js';
import { startInHost } from './start-in-host.js';

export interface Running extends Started, ParsedOptions {
  readonly fastify: FastifyInstance;
}

/** The service's own Nest app, which starts and stops with the host, and never listens. */
@Injectable()
export class HostedApp implements OnModuleInit, OnApplicationShutdown {
  private running: Promise<Running> | undefined;

  constructor(@Inject(MODULE_OPTIONS_TOKEN) private readonly options: QuickeningModuleOptions) {}

  /** Starts the app at the first call, which a provider of the host's may make before any hook. */
  get(): Promise<Running> {
    return (this.running ??= this.start().catch((error: unknown) => {
      throw withOptionNames(error);
    }));
  }

  async onModuleInit(): Promise<void> {
    await this.get();
  }

  /** Ends event streams and WebSockets. REST requests are still answered. */
  async endStreams(): Promise<void> {
    const running = await this.ifRunning();
    await running?.app.get(GraphQLModule).onModuleDestroy();
    await running?.fastify.close();
  }

  /** The database stays open until now, for the requests that the host's server waited for. */
  async onApplicationShutdown(): Promise<void> {
    const running = await this.ifRunning();
    await running?.stop();
  }

  private async start(): Promise<Running> {
    const parsed = parseOptions(this.options);
    const started = await startInHost(parsed.config, this.options.rulesets);
    const fastify = started.app.getHttpAdapter().getInstance();
    await fastify.ready();
    return { ...parsed, ...started, fastify };
  }

  /** A failed start has been reported already, and left nothing open. */
  private async ifRunning(): Promise<Running | undefined> {
    return this.running?.catch(() => undefined);
  }
}
