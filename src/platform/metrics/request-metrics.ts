import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { isInternal } from '../internal-requests.js';
import { summarizeRequest } from '../logging/request-log-controller.js';
import { MetricsRegistry } from './metrics-registry.js';

const BUCKET_SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 30];

/** Counts and times requests with a Fastify hook, since cached replies bypass interceptors. */
@Injectable()
export class RequestMetrics implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    private readonly metrics: MetricsRegistry,
  ) {}

  onModuleInit(): void {
    const durations = this.metrics.histogram(
      'request_duration_seconds',
      'How long requests took, and so how many there were.',
      ['method', 'route', 'status'],
      BUCKET_SECONDS,
    );
    this.host.httpAdapter.getInstance().addHook('onResponse', (request, reply, done) => {
      if (!isInternal(request))
        durations.observe(summarizeRequest(request, reply), reply.elapsedTime / 1000);
      done();
    });
  }
}
