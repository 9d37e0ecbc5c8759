import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { urlBelow } from '../core/api/http/base-path.js';
import { HostedApp, type Running } from './hosted-app.js';
import { interceptUpgrades } from './intercept-upgrades.js';

/** Hands the requests under the module's path to the service, before the host has read them. */
@Injectable()
export class HostRouter implements OnModuleInit {
  private running: Running | undefined;

  constructor(
    private readonly host: HttpAdapterHost,
    private readonly app: HostedApp,
  ) {
    // By `onModuleInit`, the host has added its body parsers and its own middleware.
    host.init$.subscribe(() => {
      // A host that serves no HTTP, such as a worker, has no adapter.
      host.httpAdapter?.use(this.route);
    });
  }

  async onModuleInit(): Promise<void> {
    const { fastify } = (this.running = await this.app.get());
    const server = this.host.httpAdapter?.getHttpServer() as Server | undefined;
    if (!server) return;
    this.endStreamsOnClose(server);
    interceptUpgrades(server, {
      accepts: (request) => this.toServiceUrl(request) !== undefined,
      handle: (request, socket, head) => {
        request.url = this.toServiceUrl(request);
        fastify.server.emit('upgrade', request, socket, head);
      },
    });
  }

  /**
   * A closing server waits for open streams. No hook of Nest's is sure to come soon enough to end
   * them, since a host's Apollo closes the server from a hook of its own.
   */
  private endStreamsOnClose(server: Server): void {
    const close = server.close.bind(server);
    server.close = (callback): Server => {
      // A failure here is met again, and thrown, when the service stops.
      this.app.endStreams().catch(() => undefined);
      return close(callback);
    };
  }

  private readonly route = (
    request: IncomingMessage,
    response: ServerResponse,
    next: () => void,
  ): void => {
    const url = this.toServiceUrl(request);
    if (url === undefined) return next();
    request.url = url;
    // The host's Express sets `X-Powered-By` before any middleware runs. The service sends none.
    response.removeHeader('X-Powered-By');
    this.running?.fastify.routing(request, response);
  };

  /** Returns undefined for a request that is the host's. */
  private toServiceUrl({ url = '/' }: IncomingMessage): string | undefined {
    if (!this.running) return undefined;
    const { path, config } = this.running;
    const rest = urlBelow(path, url);
    return rest && config.basePath + rest;
  }
}
