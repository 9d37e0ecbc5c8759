import { z } from 'zod';
import { pointerTo, Refusal } from '../../../refusal.js';
import { nameField } from '../../../sheets/traits.js';
import { pointsField } from '../quickening.js';

/** The moves that a fighter may declare for a round, in the order in which they are offered. */
export const DECLARATIONS = {
  behead: 'Takes the head of a foe who is down, with no roll.',
  concentrate: 'The second round of healing an aggravated level. No defence.',
  'chop-at-neck': 'An attack at +2 difficulty, which beheads with 3 unsoaked levels.',
  'slash-at-neck': 'The same, as a slash.',
  'thrust-at-neck': 'The same, as a thrust.',
  'both-at-neck': 'The same, with Two Swords at once.',
  slash: 'An attack on the body: Dexterity + Sword.',
  thrust: 'The same, as a thrust.',
  chop: 'The same, as a chop.',
  'both-swords': 'The same, with Two Swords at once.',
  'half-slash': 'A slash with half the pool, keeping the rest for defence.',
  'half-thrust': 'The same, as a thrust.',
  'half-chop': 'The same, as a chop.',
  rest: 'Does nothing, and heals a level if left alone. No defence.',
  guard: 'Makes no attack, and may parry, or block at −1 difficulty.',
  wait: 'Commits no dice, and may meet an attack with any defence.',
  dodge: 'Dexterity + Dodge against one attack or, if declared, against every attack of the round.',
  heal: 'Rests and spends up to 2 points, each for a level of ordinary damage. No defence.',
  'heal-poison': 'Rests and spends up to 2 points, each for 3 levels of poison. No defence.',
  'heal-aggravated': 'Spends 2 points and starts on an aggravated level. No defence.',
  'hasten-revival': 'Spends up to 3 points while dead, each for a round less.',
  draw: 'Rolls Sword to draw stored points. No defence.',
  'use-proficiency': 'Spends points on a Proficiency, whose effect the Storyteller tells.',
} as const;

export const DEFENCES = {
  parry: 'Dexterity + Sword against an attack. It holds on equal successes.',
  'inside-parry': 'A parry at +1 difficulty, for one whose blade was knocked out of line.',
  block: 'Dexterity + Sword to meet an attack, then damage against damage. A tie holds.',
  dodge: DECLARATIONS.dodge,
  'no-defence': 'Spends no dice on an attack.',
} as const;

export type DeclaredMove = keyof typeof DECLARATIONS;
export type Defence = keyof typeof DEFENCES;

export interface Attack {
  readonly verb: string;
  readonly atNeck: boolean;
  readonly half: boolean;
  readonly bothSwords: boolean;
}

const defineAttack = (verb: string, how: Partial<Attack> = {}): Attack => ({
  verb,
  atNeck: false,
  half: false,
  bothSwords: false,
  ...how,
});

export const ATTACKS: ReadonlyMap<DeclaredMove, Attack> = new Map([
  ['chop-at-neck', defineAttack('chop', { atNeck: true })],
  ['slash-at-neck', defineAttack('slash', { atNeck: true })],
  ['thrust-at-neck', defineAttack('thrust', { atNeck: true })],
  ['both-at-neck', defineAttack('strike', { atNeck: true, bothSwords: true })],
  ['slash', defineAttack('slash')],
  ['thrust', defineAttack('thrust')],
  ['chop', defineAttack('chop')],
  ['both-swords', defineAttack('strike', { bothSwords: true })],
  ['half-slash', defineAttack('slash', { half: true })],
  ['half-thrust', defineAttack('thrust', { half: true })],
  ['half-chop', defineAttack('chop', { half: true })],
]);

export const detailsSchema = z
  .strictObject({
    dice: z.int().min(1).max(20).describe('Splits the pool: the dice for this attack or defence.'),
    sword: nameField.describe('The sword to fight with, draw from or work a Proficiency through.'),
    points: pointsField.describe('The points to spend, or the most to draw.'),
    proficiency: nameField.describe('The Proficiency to use: the first by name if left out.'),
  })
  .partial();

export type Details = z.infer<typeof detailsSchema>;

export function invalidDetail(
  rule: string,
  field: keyof Details | 'target',
  detail: string,
): Refusal {
  return Refusal.ofField('invalid-action', pointerTo(field), detail, rule);
}

export function assertOnlyDetails(
  move: string,
  details: Details,
  taken: readonly (keyof Details)[],
): void {
  for (const field of detailsSchema.keyof().options) {
    if (details[field] === undefined || taken.includes(field)) continue;
    throw invalidDetail('G12', field, `The move ${move} takes no ${field}.`);
  }
}
