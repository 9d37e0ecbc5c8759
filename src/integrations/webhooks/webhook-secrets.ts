import { randomBytes } from 'node:crypto';
import type { WebhookEntity } from './webhook.entity.js';

const SECRET_BYTES = 32;

export type WebhookSecrets = Pick<WebhookEntity, 'secret' | 'previousSecret' | 'overlapEndsAt'>;

export function createSecret(): string {
  return `whsec_${randomBytes(SECRET_BYTES).toString('base64')}`;
}

/** A new secret. The one that it replaces goes on signing for the overlap, and any older one stops. */
export function rotateSecrets({ secret }: WebhookSecrets, overlapSeconds: number): WebhookSecrets {
  const overlaps = overlapSeconds > 0;
  return {
    secret: createSecret(),
    previousSecret: overlaps ? secret : null,
    overlapEndsAt: overlaps ? new Date(Date.now() + overlapSeconds * 1000) : null,
  };
}

/** When the previous secret stops signing. Null if it has stopped, or there is none. */
export function endOfOverlap({ overlapEndsAt }: WebhookSecrets): Date | null {
  return overlapEndsAt && overlapEndsAt.getTime() > Date.now() ? overlapEndsAt : null;
}

export function signingSecrets(secrets: WebhookSecrets): string[] {
  const { secret, previousSecret } = secrets;
  return previousSecret && endOfOverlap(secrets) ? [secret, previousSecret] : [secret];
}
