import { Problem } from '../../core/api/problems/problem.js';
import type { Caller } from '../../core/auth/scope.js';

/** Reads the expiry of something new, which would be of no use if that time had passed. */
export function parseExpiry(sent: string | null | undefined, pointer: string): Date | null {
  if (!sent) return null;
  const time = new Date(sent);
  if (time > new Date()) return time;
  throw Problem.ofField('invalid-request', pointer, 'This time has passed already.');
}

/** Reads the expiry of a new key. If none is sent, it is that of the caller's key. */
export function chooseKeyExpiry(
  caller: Caller,
  sent: string | null | undefined,
  pointer: string,
): Date | null {
  if (sent === undefined) return ownExpiryOf(caller);
  const expiresAt = parseExpiry(sent, pointer);
  assertEndsWithCaller(caller, expiresAt);
  return expiresAt;
}

/** A key that could make, change or rotate a longer-lived one could get round its own expiry. */
export function assertEndsWithCaller(caller: Caller, expiresAt: Date | null): void {
  const own = ownExpiryOf(caller);
  if (!own || (expiresAt && expiresAt <= own)) return;
  const detail = `Your key expires at ${own.toISOString()}, so it cannot give, change or rotate a key that lasts longer.`;
  throw new Problem('forbidden', detail);
}

function ownExpiryOf({ holder }: Caller): Date | null {
  return holder?.admin === false && holder.campaignId !== null ? holder.expiresAt : null;
}
