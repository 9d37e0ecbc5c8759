import { Controller, Get, Header } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { TextReply } from '../../core/api/http/text-reply.js';
import { Policy } from '../../core/api/operations/policy.js';
import { MetricsRegistry } from '../../platform/metrics/metrics-registry.js';

@Controller('metrics')
@ApiExcludeController()
export class MetricsController {
  constructor(private readonly metrics: MetricsRegistry) {}

  // Admin only: with one campaign, even a count of events would reveal secret deeds to its players.
  @Get()
  @Policy({ allow: 'admin' })
  @Header('Cache-Control', 'no-store')
  async getMetrics(): Promise<TextReply> {
    return new TextReply(await this.metrics.scrape(), 'text/plain; version=0.0.4');
  }
}
