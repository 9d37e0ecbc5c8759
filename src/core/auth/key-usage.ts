import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import { MaintenanceScheduler } from '../../platform/database/maintenance-scheduler.js';
import { logFailure } from '../../platform/database/outage.js';
import { ServiceLogger } from '../../platform/logging/service-logger.js';
import { CredentialsRepository, type KeyUse } from './credentials.repository.js';
import type { KeyHolder } from './scope.js';

/**
 * Tracks when campaigns' keys were last used. A request only notes the time in memory, and the times
 * are stored once a minute, so that no request writes or waits for them.
 */
@Injectable()
export class KeyUsage implements BeforeApplicationShutdown {
  private readonly logger = new ServiceLogger(KeyUsage.name);
  private readonly unsaved = new Map<string, KeyUse>();

  constructor(
    private readonly repository: CredentialsRepository,
    maintenance: MaintenanceScheduler,
  ) {
    maintenance.add(() => this.save());
  }

  /** Keeps only the first use since the last save, so that a key's ETag changes once a minute at most. */
  note(holder: KeyHolder | null): void {
    if (holder?.admin !== false || holder.campaignId === null || this.unsaved.has(holder.id))
      return;
    const { id, campaignId } = holder;
    this.unsaved.set(id, { id, campaignId, usedAt: new Date() });
  }

  /** The later of a key's stored time and the one that this instance has yet to store. */
  lastUseOf({ id, lastUsedAt }: { id: string; lastUsedAt: Date | null }): Date | null {
    const noted = this.unsaved.get(id)?.usedAt;
    return noted && (!lastUsedAt || noted > lastUsedAt) ? noted : lastUsedAt;
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.save().catch((error: unknown) => logFailure(this.logger, error));
  }

  private async save(): Promise<void> {
    const uses = [...this.unsaved.values()];
    if (uses.length === 0) return;
    const skipped = new Set(await this.repository.saveUses(uses));
    for (const { id } of uses) if (!skipped.has(id)) this.unsaved.delete(id);
  }
}
