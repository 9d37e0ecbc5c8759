import { Problem } from '../../core/api/problems/problem.js';

/** Reads the expiry of something new, which would be of no use if that time had passed. */
export function parseExpiry(sent: string | null | undefined, pointer: string): Date | null {
  if (!sent) return null;
  const time = new Date(sent);
  if (time > new Date()) return time;
  throw Problem.ofField('invalid-request', pointer, 'This time has passed already.');
}
