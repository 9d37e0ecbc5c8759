import { randomBytes } from 'node:crypto';

export function randomSeed(): string {
  return randomBytes(12).toString('base64url');
}
