import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { Db } from '../../platform/database/db.js';
import { LIMITS } from '../../platform/limits.js';

@Injectable()
export class AdminSessionsRepository {
  constructor(private readonly db: Db) {}

  insertLink(hash: string, keyHash: string): Promise<void> {
    return this.db.run(sql`
      INSERT INTO admin_sessions (hash, key_hash, is_link, expires_at)
      VALUES (${hash}, ${keyHash}, TRUE, now() + make_interval(mins => ${LIMITS.signInLinkMinutes}))`);
  }

  /** One statement, so that only the first of several requests finds the link. */
  turnLinkIntoSession(linkHash: string, sessionHash: string): Promise<void> {
    return this.db.run(sql`
      UPDATE admin_sessions
      SET hash = ${sessionHash}, is_link = FALSE, expires_at = now() + make_interval(days => ${LIMITS.adminSessionDays})
      WHERE hash = ${linkHash} AND is_link AND expires_at > now()`);
  }

  delete(hash: string): Promise<void> {
    return this.db.run(sql`DELETE FROM admin_sessions WHERE hash = ${hash}`);
  }

  deleteExpired(): Promise<void> {
    return this.db.run(sql`DELETE FROM admin_sessions WHERE expires_at <= now()`);
  }
}
