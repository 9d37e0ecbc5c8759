import { pointerTo } from '../../../domain/rules/refusal.js';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../problems/problem.js';

/** Refuses values that JSON allows but that PostgreSQL or a JavaScript object cannot hold. */
export function assertStorable(value: unknown, path: readonly string[] = []): void {
  const refuse = (detail: string, at = path): never => {
    throw Problem.ofField('invalid-request', pointerTo(...at.map(printable)), detail);
  };
  if (typeof value === 'string') {
    if (value.includes('\0')) refuse('Text cannot hold the NUL character.');
    if (!value.isWellFormed()) refuse('Text cannot hold half of a surrogate pair.');
  } else if (typeof value === 'number') {
    if (!Number.isFinite(value)) refuse('The number is too large.');
  } else if (typeof value === 'object' && value !== null) {
    if (path.length >= LIMITS.jsonDepth) refuse(`JSON may nest ${LIMITS.jsonDepth} deep at most.`);
    for (const [key, inner] of Object.entries(value)) {
      const at = [...path, key];
      if (key === '__proto__') refuse('The name __proto__ is not allowed.', at);
      assertStorable(key, at);
      assertStorable(inner, at);
    }
  }
}

function printable(key: string): string {
  return key.toWellFormed().replaceAll('\0', '\uFFFD');
}
