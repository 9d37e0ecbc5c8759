import { Problem } from './problem.js';

/** Refuses to add to a campaign that has `limit` items already. Count under the campaign's lock. */
export function assertBelowLimit(count: number, limit: number, pluralNoun: string): void {
  if (count < limit) return;
  const detail = `A campaign may have at most ${limit} ${pluralNoun}. Delete one first.`;
  throw new Problem('limit-reached', detail);
}
