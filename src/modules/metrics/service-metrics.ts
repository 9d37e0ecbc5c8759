import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Pool } from 'pg';
import { Counter, Gauge, Registry } from 'prom-client';
import { DataSource } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { ReadCache } from '../../core/auth/read-cache.js';
import { CampaignChangePoller } from '../changes/campaign-change-poller.js';
import { EventStore } from '../../core/event-store/event-store.js';

/** Reads the numbers that the service's parts keep anyway, and only when they are asked for. */
@Injectable()
export class ServiceMetrics implements OnModuleInit {
  constructor(
    private readonly registry: Registry,
    private readonly dataSource: DataSource,
    private readonly eventStore: EventStore,
    private readonly cache: ReadCache,
    private readonly pulse: CampaignChangePoller,
  ) {}

  onModuleInit(): void {
    const { eventStore, cache, pulse } = this;
    const pool = (this.dataSource.driver as PostgresDriver).master as Pool;
    this.counter(
      'events_appended_total',
      'Events that writes committed.',
      () => eventStore.appended,
    );
    this.counter('cache_hits_total', 'Requests answered with a kept reply.', () => cache.hits);
    this.gauge('cache_bytes', 'The memory that kept replies take.', () => cache.bytes);
    this.gauge('streams_open', 'Event streams and subscriptions.', () => pulse.listeners);
    this.gauge('pool_busy', 'Connections in use.', () => pool.totalCount - pool.idleCount);
    this.gauge('pool_idle', 'Connections that are open and free.', () => pool.idleCount);
    this.gauge('pool_waiting', 'Queries that wait for a connection.', () => pool.waitingCount);
  }

  private counter(name: string, help: string, read: () => number): void {
    new Counter({
      name: `quickening_${name}`,
      help,
      registers: [this.registry],
      collect(): void {
        this.reset();
        this.inc(read());
      },
    });
  }

  private gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `quickening_${name}`,
      help,
      registers: [this.registry],
      collect(): void {
        this.set(read());
      },
    });
  }
}
