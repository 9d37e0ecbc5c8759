import {
  Injectable,
  Logger,
  type BeforeApplicationShutdown,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import sql from 'sql-template-tag';
import { Connection } from './connection.js';
import { Db } from './db.js';
import { logFailure } from './outage.js';

const INTERVAL_MS = 60_000;
/** The database is tidied once it has written this much, or this share of its own size. */
const MIN_WRITTEN_BYTES = 1_000_000;
const WRITTEN_SHARE = 0.25;

/** Runs housekeeping once a minute, including what a server does by itself and PGlite does not. */
@Injectable()
export class MaintenanceScheduler implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly logger = new Logger(MaintenanceScheduler.name);
  private readonly chores: (() => Promise<void>)[] = [];
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> = Promise.resolve();
  private tidiedAt = 0;

  constructor(
    private readonly db: Db,
    connection: Connection,
  ) {
    if (connection.embedded) this.add(() => this.tidyEmbedded());
  }

  add(chore: () => Promise<void>): void {
    this.chores.push(chore);
  }

  onApplicationBootstrap(): void {
    this.timer = setInterval(() => void (this.running = this.run()), INTERVAL_MS).unref();
  }

  async beforeApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    await this.running;
  }

  async run(): Promise<void> {
    for (const chore of this.chores)
      await chore().catch((error: unknown) => logFailure(this.logger, error));
  }

  // Without these its plans go stale, and its write-ahead log and recovery time grow for ever.
  private async tidyEmbedded(): Promise<void> {
    const written = await this.db.count(sql`SELECT pg_current_wal_lsn() - '0/0'`);
    const size = await this.db.count(sql`SELECT sum(relpages) * 8192 FROM pg_class`);
    if (written - this.tidiedAt > Math.max(MIN_WRITTEN_BYTES, size * WRITTEN_SHARE)) {
      await this.db.run(sql`VACUUM (ANALYZE)`);
      this.tidiedAt = await this.db.count(sql`SELECT pg_current_wal_lsn() - '0/0'`);
    }
    await this.db.run(sql`CHECKPOINT`);
  }
}
