import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';

/** Reads the secret that encrypts cursors. The first instance to start on a database makes it. */
export async function loadCursorSecret(manager: EntityManager): Promise<string> {
  // The update changes nothing, but makes RETURNING give the row that was stored first.
  const [{ value }] = await manager.query<[{ value: string }]>(
    `INSERT INTO service_secrets AS stored VALUES ('cursors', $1)
     ON CONFLICT (name) DO UPDATE SET value = stored.value RETURNING value`,
    [randomBytes(32).toString('base64url')],
  );
  return value;
}
