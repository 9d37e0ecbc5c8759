import type { Flaw } from '../../domain/rules/refusal.js';
import { Problem } from '../api/problems/problem.js';

export function toStorytellerFieldErrors(fields: readonly string[]): Flaw[] {
  return fields.map((field) => ({
    pointer: `/${field}`,
    detail: 'Only a Storyteller may give this.',
  }));
}

/** `given` names the fields of a player's request that only a Storyteller may give. */
export function assertNoStorytellerFields(given: readonly string[]): void {
  if (given.length > 0) throw Problem.ofFields('forbidden', toStorytellerFieldErrors(given));
}
