import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import type { Roll } from '../../verdict.js';

export const DIFFICULTY = { easiest: 2, usual: 6, hardest: 10 } as const;

/** What can pay for an automatic success. Each can do so once a turn. */
export const PAYMENTS = ['willpower', 'quickening'] as const;
export type Payment = (typeof PAYMENTS)[number];

export const PAYMENT_NAMES: Readonly<Record<Payment, string>> = {
  willpower: 'a point of Willpower',
  quickening: 'a point of Quickening',
};

/** The fields by which a roll or a move buys successes. A rulebook takes those that it allows. */
export const paymentFields = {
  willpower: z.boolean().describe('Spends a point of Willpower on an automatic success.'),
  quickening: z.boolean().describe('Spends a point of Quickening on an automatic success.'),
};

/** A botch counts as a failure, and 1s never cancel automatic successes. */
export function countSuccesses({ result }: Roll, automatic = 0): number {
  return Math.max(0, result) + automatic;
}

/** "With 1 automatic success, that makes 3." */
export function describeTotal(roll: Roll, automatic: number): string {
  const added = formatCount(automatic, 'automatic success', 'automatic successes');
  return `With ${added}, that makes ${countSuccesses(roll, automatic)}.`;
}
