import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { Histogram, Registry } from 'prom-client';
import { routeOf } from '../logging/request-log.js';

const BUCKET_SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 30];

/** Counts and times requests. A hook and not an interceptor, since a kept reply passes Nest by. */
@Injectable()
export class RequestMetrics implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    private readonly registry: Registry,
  ) {}

  onModuleInit(): void {
    const durations = new Histogram({
      name: 'quickening_request_duration_seconds',
      help: 'How long requests took, and so how many there were.',
      labelNames: ['method', 'route', 'status'],
      buckets: BUCKET_SECONDS,
      registers: [this.registry],
    });
    this.host.httpAdapter.getInstance().addHook('onResponse', (request, reply, done) => {
      const labels = { method: request.method, route: routeOf(request), status: reply.statusCode };
      durations.observe(labels, reply.elapsedTime / 1000);
      done();
    });
  }
}
