import {
  Injectable,
  type BeforeApplicationShutdown,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import sql from 'sql-template-tag';
import { ServiceLogger } from '../logging/service-logger.js';
import { Connection } from './connection.js';
import { Db } from './db.js';
import { logFailure } from './outage.js';

const INTERVAL_MS = 60_000;
/** The embedded database is vacuumed once it has written this much, and this share of its size. */
const MIN_WRITTEN_BYTES = 1_000_000;
const WRITTEN_SHARE = 0.25;

/** Runs clean-up tasks once a minute. For PGlite, these include what a server does by itself. */
@Injectable()
export class MaintenanceScheduler implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly logger = new ServiceLogger(MaintenanceScheduler.name);
  private readonly tasks: (() => Promise<void>)[] = [];
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> = Promise.resolve();
  private vacuumedAtLsn = 0;

  constructor(
    private readonly db: Db,
    connection: Connection,
  ) {
    if (connection.embedded) this.add(() => this.maintainEmbedded());
  }

  add(task: () => Promise<void>): void {
    this.tasks.push(task);
  }

  onApplicationBootstrap(): void {
    this.timer = setInterval(() => void (this.running = this.run()), INTERVAL_MS).unref();
  }

  async beforeApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    await this.running;
  }

  async run(): Promise<void> {
    for (const task of this.tasks)
      await task().catch((error: unknown) => logFailure(this.logger, error));
  }

  // Without VACUUM and CHECKPOINT, plans go stale, and the write-ahead log grows for ever.
  private async maintainEmbedded(): Promise<void> {
    const written = await this.db.count(sql`SELECT pg_current_wal_lsn() - '0/0'`);
    const size = await this.db.count(sql`SELECT sum(relpages) * 8192 FROM pg_class`);
    if (written - this.vacuumedAtLsn > Math.max(MIN_WRITTEN_BYTES, size * WRITTEN_SHARE)) {
      await this.db.run(sql`VACUUM (ANALYZE)`);
      this.vacuumedAtLsn = await this.db.count(sql`SELECT pg_current_wal_lsn() - '0/0'`);
    }
    await this.db.run(sql`CHECKPOINT`);
  }
}
