import { createHash, randomUUID } from 'node:crypto';

// An entry has no `externalIds`, so a later import matches it by the prefix of its id, which is a
// hash of Kanka's id. The rest is random, since the log cannot reuse the id of a deleted entry.

const PREFIX_LENGTH = 18;

export function idPrefix(id: string): string {
  return id.slice(0, PREFIX_LENGTH);
}

export function idPrefixForKey(key: string): string {
  const hex = createHash('sha256').update(`kanka ${key}`).digest('hex');
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(12, 15)}`;
}

export function newEntryId(key: string): string {
  return idPrefixForKey(key) + randomUUID().slice(PREFIX_LENGTH);
}
