import { Controller, Get, Header } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { once } from 'es-toolkit';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { Policy } from '../../core/api/operations/policy.js';
import { TextReply } from '../../core/api/http/text-reply.js';

@Controller('metrics')
@ApiExcludeController()
export class MetricsController {
  // Watching the event loop takes a timer that never stops, so it waits until someone asks.
  private readonly watchProcess = once(() => collectDefaultMetrics({ register: this.registry }));

  constructor(private readonly registry: Registry) {}

  // Where there is one campaign, even a count of events would tell its players of secret deeds.
  @Get()
  @Policy({ allow: 'admin' })
  @Header('Cache-Control', 'no-store')
  async getMetrics(): Promise<TextReply> {
    this.watchProcess();
    return new TextReply(await this.registry.metrics(), 'text/plain; version=0.0.4');
  }
}
