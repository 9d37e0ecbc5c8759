import { Problem } from '../../core/api/problems/problem.js';
import type { Caller } from '../../core/auth/scope.js';
import { LIMITS } from '../../platform/limits.js';
import { chooseKeyExpiry, parseExpiry } from '../keys/expiry.js';
import type { InviteInput } from './invite.dto.js';
import type { InviteEntity } from './invite.entity.js';

const HOUR_MS = 3_600_000;

/** When a new invite and its key stop working. The link never outlives the key that it would give. */
export function chooseExpiries(
  caller: Caller,
  input: InviteInput,
): Pick<InviteEntity, 'expiresAt' | 'keyExpiresAt'> {
  const now = Date.now();
  const asked = parseExpiry(input.expiresAt, '/expiresAt')?.getTime() ?? now + HOUR_MS;
  if (asked > now + LIMITS.inviteDays * 24 * HOUR_MS) {
    const detail = `An invite may last at most ${LIMITS.inviteDays} days.`;
    throw Problem.ofField('invalid-request', '/expiresAt', detail);
  }
  const keyExpiresAt = chooseKeyExpiry(caller, input.keyExpiresAt, '/keyExpiresAt');
  return { expiresAt: new Date(Math.min(asked, keyExpiresAt?.getTime() ?? asked)), keyExpiresAt };
}
