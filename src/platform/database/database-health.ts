import { Injectable } from '@nestjs/common';
import type { Pool } from 'pg';
import sql from 'sql-template-tag';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { MetricsRegistry } from '../metrics/metrics-registry.js';
import { Connection } from './connection.js';
import { Db } from './db.js';
import { withDatabaseTimeout } from './outage.js';

const PING_TIMEOUT_MS = 2000;

/** Reports on the database: whether it answers, and how busy the connection pool is. */
@Injectable()
export class DatabaseHealth {
  constructor(
    private readonly db: Db,
    private readonly connection: Connection,
    metrics: MetricsRegistry,
  ) {
    const pool = (db.manager.dataSource.driver as PostgresDriver).master as Pool;
    metrics.gauge('pool_busy', 'Connections in use.', () => pool.totalCount - pool.idleCount);
    metrics.gauge('pool_idle', 'Connections that are open and free.', () => pool.idleCount);
    metrics.gauge('pool_waiting', 'Queries that wait for a connection.', () => pool.waitingCount);
  }

  /** Rejects if the database does not answer. */
  ping(): Promise<void> {
    const answer = this.db.run(sql`SELECT`);
    // The embedded database is never unreachable, but a long request can keep it busy.
    return this.connection.embedded ? answer : withDatabaseTimeout(PING_TIMEOUT_MS, answer);
  }
}
