import { createHash, randomUUID } from 'node:crypto';

// An entry has no `externalIds`, so it is found again by its id, whose stem is made from Kanka's.
// The rest is random, since the log cannot give the id of a deleted entry to another.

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
