import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { Db } from '../../platform/database/db.js';
import { MaintenanceScheduler } from '../../platform/database/maintenance-scheduler.js';
import { Problem } from '../api/problems/problem.js';
import type { RememberedReplyEntity } from './entities/remembered-reply.entity.js';
import type { WriteContext } from './write.js';

const KEPT_FOR = '24 hours';

/** Where a reply is looked for, and where a new one is kept. */
interface Shelf<Reply> {
  readonly name: string;
  /** The ids of the campaigns that may have it. */
  readonly among: Sql;
  readonly campaignOf: (reply: Reply) => string;
}

/** Idempotency keys. A reply is remembered in the transaction of the write that gave it. */
@Injectable()
export class IdempotencyStore {
  constructor(db: Db, upkeep: MaintenanceScheduler) {
    upkeep.add(() =>
      db.run(sql`DELETE FROM remembered_replies WHERE created_at < now() - ${KEPT_FOR}::interval`),
    );
  }

  /** The caller must hold the campaign's lock, which a retry would wait for. */
  once<Reply>(
    writer: WriteContext,
    campaignId: string,
    work: () => Promise<Reply>,
  ): Promise<Reply> {
    const shelf = { name: 'write', among: sql`${campaignId}`, campaignOf: () => campaignId };
    return this.remember(writer, shelf, work);
  }

  /** For the write that makes a campaign. Its reply is kept with that campaign, and erased with it. */
  onceForNewCampaign<Reply extends { id: string }>(
    writer: WriteContext,
    work: () => Promise<Reply>,
  ): Promise<Reply> {
    const among = sql`SELECT id FROM campaigns`;
    return this.remember(writer, { name: 'begin', among, campaignOf: ({ id }) => id }, work);
  }

  private async remember<Reply>(
    { db, write: { idempotency, dryRun } }: WriteContext,
    shelf: Shelf<Reply>,
    work: () => Promise<Reply>,
  ): Promise<Reply> {
    if (!idempotency || dryRun) return work();
    const id = digest('id', shelf.name, idempotency.secret).toString('base64url');
    const key = digest('key', idempotency.secret);
    const fingerprint = digest(idempotency.secret, idempotency.request).toString('base64url');

    const known = await db.prepared.row<RememberedReplyEntity>(sql`
      SELECT * FROM remembered_replies WHERE campaign_id IN (${shelf.among}) AND id = ${id}`);
    if (known?.fingerprint === fingerprint) return unseal(known.sealed, key) as Reply;
    if (known) {
      throw new Problem('idempotency-key-reused', 'Send a new Idempotency-Key with a new request.');
    }
    const reply = await work();
    await db.prepared.run(sql`
      INSERT INTO remembered_replies (campaign_id, id, fingerprint, sealed)
      VALUES (${shelf.campaignOf(reply)}, ${id}, ${fingerprint}, ${seal(reply, key)})`);
    return reply;
  }
}

function digest(...parts: string[]): Buffer {
  return createHash('sha256').update(JSON.stringify(parts)).digest();
}

// A reply can hold a new key, which must not be readable from the database.
const CIPHER = 'aes-256-gcm';
const IV_BYTES = 12;
const TAG_BYTES = 16;

function seal(reply: unknown, key: Buffer): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv(CIPHER, key, iv);
  const body = [cipher.update(JSON.stringify({ reply })), cipher.final()];
  return Buffer.concat([iv, ...body, cipher.getAuthTag()]).toString('base64');
}

function unseal(sealed: string, key: Buffer): unknown {
  const bytes = Buffer.from(sealed, 'base64');
  const cipher = createDecipheriv(CIPHER, key, bytes.subarray(0, IV_BYTES));
  cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  const body = Buffer.concat([cipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), cipher.final()]);
  return (JSON.parse(body.toString()) as { reply: unknown }).reply;
}
