import { hash, randomBytes } from 'node:crypto';

/** The log's redactor finds each kind of secret by its prefix. */
const PREFIXES = { key: 'qk', invite: 'qi', stream: 'qs', link: 'ql' };

/** Makes a secret to show once, and the hash to store in its place. */
export function createSecret(kind: keyof typeof PREFIXES): { secret: string; hash: string } {
  const secret = `${PREFIXES[kind]}_${randomBytes(24).toString('base64url')}`;
  return { secret, hash: hashSecret(secret) };
}

export function isSecretOf(kind: keyof typeof PREFIXES, secret: string): boolean {
  return secret.startsWith(`${PREFIXES[kind]}_`);
}

// Secrets are long and random, so a fast hash is enough.
export function hashSecret(secret: string): string {
  return hash('sha256', secret, 'base64url');
}
