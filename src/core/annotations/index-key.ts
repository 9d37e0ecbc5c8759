import { createHash } from 'node:crypto';
import { toMatchKey } from '../../domain/annotations.js';

/** Two keys of this size fit well within PostgreSQL's limit on an index entry. */
const MAX_KEY_BYTES = 512;

/** The match key of a text, or that key's hash if it is too long to be indexed. */
export function toIndexKey(written: string): string {
  const key = toMatchKey(written);
  if (Buffer.byteLength(key) <= MAX_KEY_BYTES) return key;
  // A match key has no capitals, so no text's own key equals a hashed one.
  return `SHA256:${createHash('sha256').update(key).digest('hex')}`;
}
