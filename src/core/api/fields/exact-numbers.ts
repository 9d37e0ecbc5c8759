import { pointerTo } from '../../../domain/rules/refusal.js';
import { Problem } from '../problems/problem.js';

/**
 * Refuses a number so large that parsing may have changed its last digits. Call `assertStorable`
 * first, which limits the depth.
 */
export function assertExactNumbers(value: unknown, path: readonly string[] = []): void {
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    const detail = `A number beyond ${Number.MAX_SAFE_INTEGER} cannot be read exactly. If it is an id, send it as text, in quotes.`;
    throw Problem.ofField('invalid-request', pointerTo(...path), detail);
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) assertExactNumbers(inner, [...path, key]);
}
