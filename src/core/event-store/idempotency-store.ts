import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Db } from '../../platform/database/db.js';
import { MaintenanceScheduler } from '../../platform/database/maintenance-scheduler.js';
import { Problem } from '../api/problems/problem.js';
import { IdempotencyRepository } from './idempotency.repository.js';
import type { WriteContext, WriteReceipt } from './write.js';

const RETENTION = '24 hours';

interface Outcome extends WriteReceipt {
  readonly reply: unknown;
}

/** Answers a retried write with its first reply, which is stored in that write's transaction. */
@Injectable()
export class IdempotencyStore {
  constructor(
    private readonly repository: IdempotencyRepository,
    db: Db,
    maintenance: MaintenanceScheduler,
  ) {
    maintenance.add(() => repository.deleteOlderThan(db, RETENTION));
  }

  /**
   * Runs `work`, unless the request is a retry. The caller must hold a lock that a retry waits for.
   * `campaignId` is null if `work` creates the campaign, whose id is then the reply's `id`.
   */
  async runOnce<Reply>(
    { db, write: { idempotency, dryRun, receipt } }: WriteContext,
    campaignId: string | null,
    work: () => Promise<Reply>,
  ): Promise<Reply> {
    if (!idempotency || dryRun) return work();
    const { secret, request } = idempotency;
    const id = digest('id', campaignId ? 'write' : 'begin', secret).toString('base64url');
    const key = digest('key', secret);
    const fingerprint = digest(secret, request).toString('base64url');

    const stored = await this.repository.find(db, campaignId, id);
    if (stored?.fingerprint === fingerprint) {
      const { reply, ...firstReceipt } = decrypt(stored.sealed, key);
      if (receipt) Object.assign(receipt, firstReceipt);
      return reply as Reply;
    }
    if (stored) {
      throw new Problem('idempotency-key-reused', 'Send a new Idempotency-Key with a new request.');
    }
    const reply = await work();
    campaignId ??= (reply as { id: string }).id;
    const sealed = encrypt({ reply, ...receipt }, key);
    await this.repository.insert(db, { campaignId, id, fingerprint, sealed });
    return reply;
  }
}

function digest(...parts: string[]): Buffer {
  return createHash('sha256').update(JSON.stringify(parts)).digest();
}

// Replies are encrypted because one can hold a new API key, which the database must not reveal.
const CIPHER = 'aes-256-gcm';
const IV_BYTES = 12;
const TAG_BYTES = 16;

function encrypt(outcome: Outcome, key: Buffer): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv(CIPHER, key, iv);
  const body = [cipher.update(JSON.stringify(outcome)), cipher.final()];
  return Buffer.concat([iv, ...body, cipher.getAuthTag()]).toString('base64');
}

function decrypt(sealed: string, key: Buffer): Outcome {
  const bytes = Buffer.from(sealed, 'base64');
  const cipher = createDecipheriv(CIPHER, key, bytes.subarray(0, IV_BYTES));
  cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  const body = Buffer.concat([cipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), cipher.final()]);
  return JSON.parse(body.toString()) as Outcome;
}
