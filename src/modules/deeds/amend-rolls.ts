import { Problem } from '../../core/api/problems/problem.js';
import type { SuppliedRolls } from '../../domain/rules/dice/dice.js';
import { LIMITS } from '../../platform/limits.js';

/** Keeps the stored rolls that `patch` does not name. No faces take one back, and `{}` all. */
export function amendRolls(stored: SuppliedRolls, patch: SuppliedRolls | undefined): SuppliedRolls {
  if (patch === undefined) return stored;
  if (Object.keys(patch).length === 0) return {};
  const rolls = Object.entries({ ...stored, ...patch }).filter(
    ([name, faces]) => faces.length > 0 || !Object.hasOwn(stored, name),
  );
  if (rolls.length > LIMITS.suppliedRolls) {
    const detail = `A deed may have at most ${LIMITS.suppliedRolls} rolls, with those that it has.`;
    throw Problem.ofField('invalid-request', '/rolls', detail);
  }
  return Object.fromEntries(rolls);
}
