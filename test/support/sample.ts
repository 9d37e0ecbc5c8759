import { createHash } from 'node:crypto';

// jest/global-setup.js sets the defaults of both variables. `npm run test:full` sets a share of 1.
const SHARE = Number(process.env.SWEEP_SAMPLE ?? 1);
const SEED = process.env.SWEEP_SEED;

/** The share of its cases that a sweep runs. A `weight` multiplies the share. */
export const sampleShare = (weight = 1) => Math.min(SHARE * weight, 1);

/**
 * A share of `cases`, and at least one, in their order. The choice depends only on the seed and on
 * `key`, so a test that is run alone gets the same cases.
 */
export function sample<Case>(key: string, cases: readonly Case[], weight = 1): Case[] {
  const rank = (index: number) =>
    createHash('sha256').update(`${SEED} ${key} ${index}`).digest().readUInt32BE();
  return cases
    .map((value, index) => ({ value, index, rank: rank(index) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, Math.ceil(cases.length * sampleShare(weight)))
    .sort((a, b) => a.index - b.index)
    .map(({ value }) => value);
}
