import { z } from 'zod';
import { pointerTo, Refusal } from '../../../refusal.js';
import { PAYMENTS, type Payment } from '../dice.js';

/** `atNeck`, `inside` and `guarded` are added to a roll's difficulty. */
export const MANOEUVRE = { atNeck: 2, inside: 1, guarded: -1, levelsToBehead: 3 } as const;

/** The moves that a fighter may declare for a round, in the order in which they are offered. */
export const DECLARATIONS = {
  behead: 'Takes the head of a foe who is down, with no roll.',
  'chop-at-neck': 'An attack at +2 difficulty, which beheads with 3 unsoaked levels.',
  'slash-at-neck': 'A slash at +2 difficulty, which beheads with 3 unsoaked levels.',
  'thrust-at-neck': 'A thrust at +2 difficulty, which beheads with 3 unsoaked levels.',
  slash: 'An attack on the body, with the whole pool.',
  thrust: 'A thrust at the body, with the whole pool.',
  chop: 'A chop at the body, with the whole pool.',
  'half-slash': 'A slash with half the pool, keeping the rest for defence.',
  'half-thrust': 'A thrust with half the pool, keeping the rest for defence.',
  'half-chop': 'A chop with half the pool, keeping the rest for defence.',
  rest: 'Does nothing, and heals a level if left alone. No defence.',
  guard: 'Makes no attack, and may parry, or block at −1 difficulty.',
  wait: 'Commits no dice, and may meet an attack with any defence.',
  dodge: 'Dexterity + Dodge against one attack or, if declared, against every attack of the round.',
} as const;

export const DEFENCES = {
  parry: 'Turns an attack aside with the blade. It holds on equal successes.',
  'inside-parry': 'A parry at +1 difficulty, for one whose blade was knocked out of line.',
  block: 'Meets an attack with the blade, then damage against damage. A tie holds.',
  dodge: DECLARATIONS.dodge,
  'no-defence': 'Spends no dice on an attack.',
} as const;

export type Defence = keyof typeof DEFENCES;

export interface Attack {
  readonly verb: string;
  readonly atNeck?: boolean;
  /** Uses half the pool, unless the dice are stated. */
  readonly half?: boolean;
}

export const ATTACKS: ReadonlyMap<string, Attack> = new Map([
  ['chop-at-neck', { verb: 'chop', atNeck: true }],
  ['slash-at-neck', { verb: 'slash', atNeck: true }],
  ['thrust-at-neck', { verb: 'thrust', atNeck: true }],
  ['slash', { verb: 'slash' }],
  ['thrust', { verb: 'thrust' }],
  ['chop', { verb: 'chop' }],
  ['half-slash', { verb: 'slash', half: true }],
  ['half-thrust', { verb: 'thrust', half: true }],
  ['half-chop', { verb: 'chop', half: true }],
]);

/** Finds an attack of the host system or of the rulebook, by its move's name. */
export function findAttack(
  { ownMoves }: { readonly ownMoves?: Readonly<Record<string, { readonly attack?: Attack }>> },
  move: string | undefined,
): Attack | undefined {
  return move === undefined ? undefined : (ATTACKS.get(move) ?? ownMoves?.[move]?.attack);
}

export const diceField = z
  .int()
  .min(1)
  .max(40)
  .describe('Splits the pool: the dice for this attack or defence.');

/** The details that the host system reads: `diceField` and `paymentFields`. */
export interface PoolDetails extends Partial<Record<Payment, boolean>> {
  readonly dice?: number;
}

/** The details that every attack and defence takes. */
export const ROLL_DETAILS = ['dice', ...PAYMENTS];

export function invalidDetail(rule: string, field: string, detail: string): Refusal {
  return Refusal.ofField('invalid-action', pointerTo(field), detail, rule);
}

export function assertOnlyDetails(
  rule: string,
  move: string,
  details: PoolDetails,
  taken: readonly string[],
  alsoTaken?: readonly string[],
): void {
  // The odds check details on every move, and `for…in` makes no list of them.
  for (const field in details) {
    if (taken.includes(field) || alsoTaken?.includes(field)) continue;
    if (details[field as keyof PoolDetails] === undefined) continue;
    throw invalidDetail(rule, field, `The move ${move} takes no ${field}.`);
  }
}
