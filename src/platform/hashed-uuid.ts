import { createHash } from 'node:crypto';

/** A UUID that is always the same for the same text. Stored ids depend on it, so it must never change. */
export function hashedUuid(text: string): string {
  const hex = createHash('sha256').update(text).digest('hex');
  // The digits 4 and a are the version and the variant that UUID validators check.
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-a$4-$5');
}
