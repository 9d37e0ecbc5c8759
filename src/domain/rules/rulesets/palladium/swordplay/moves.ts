import { z } from 'zod';
import { fromKeys, keysOf } from '../../../../objects.js';
import { MANOEUVRES } from '../tables/combat.js';
import { LIMBS } from '../tables/health.js';

type Row = (typeof MANOEUVRES)[number];
export const ART_ATTACKS = ['leap-attack', 'jump-kick', 'body-throw'] as const;
export type ArtAttack = (typeof ART_ATTACKS)[number];
type SwordAttack = Extract<Row, { needs: number }>['manoeuvre'];
export type Attack = SwordAttack | ArtAttack;
export type Defence =
  Exclude<Row['manoeuvre'], Attack> | 'leap-back' | 'roll-with-impact' | 'no-defence';

const SWORD_NEEDS = Object.fromEntries(
  MANOEUVRES.flatMap(({ manoeuvre, needs }) => (needs === null ? [] : [[manoeuvre, needs]])),
) as Readonly<Record<SwordAttack, number>>;

/** The plain strike is the first. */
export const SWORD_ATTACKS = keysOf(SWORD_NEEDS);

/** The lowest total with which each attack hits. */
export const MIN_TO_HIT: Readonly<Record<Attack, number>> = {
  ...SWORD_NEEDS,
  ...fromKeys(ART_ATTACKS, () => SWORD_NEEDS.strike),
};

/** The moves that harm the body, and so may be pulled. */
export const PULLABLE: readonly string[] = [
  'strike',
  'charge',
  'feint',
  'power-blow',
  'riposte',
  ...ART_ATTACKS,
];

export const MAX_POINTS = 100;

export const detailsSchema = z.strictObject({
  points: z
    .int()
    .min(1)
    .max(MAX_POINTS)
    .optional()
    .describe(
      'For empower-weapon, harden-weapon and heal-self: the Quickening to put in, 1 if left out.',
    ),
  pull: z
    .boolean()
    .optional()
    .describe('For a blow to the body: if it would destroy the body, it only fells.'),
  limb: z.enum(LIMBS).optional().describe('For regrow-limb: a hand or an arm first, if left out.'),
});
export type MoveDetails = z.infer<typeof detailsSchema>;

export const MOVES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(MANOEUVRES.map(({ manoeuvre, about }) => [manoeuvre, about])),
  dodge: 'Avoids the blow, at the cost of the next attack.',
  'leap-back': 'A dodge out of reach. If it works, each spends an attack on closing again.',
  'roll-with-impact': 'Halves a punch, a kick or a throw, at the cost of the next attack.',
  'leap-attack': "Tao: a critical strike that takes all of a melee's attacks.",
  'jump-kick': "Tao, with no weapon: a critical kick that takes all of a melee's attacks.",
  'body-throw': 'Tao: 1d6 damage, and the foe loses initiative.',
  'no-defence': 'Takes the blow, and keeps the next attack.',
  'recover-weapon': 'Picks up the lost weapon, for an attack.',
  'draw-weapon': 'Draws another weapon, for an attack.',
  behead: 'Takes the head of a foe who is down, once no foe stands.',
  'empower-weapon': '+1d6 damage for each point, this melee.',
  'harden-weapon': 'Empower Weapon: +10 S.D.C. to the weapon for each point, this melee.',
  'heal-self': 'Each point halves the time that healing takes, until the fighter is whole or down.',
  'extraordinary-strength': '+20 P.S. this melee, for 1 point.',
  'extraordinary-prowess': '+10 P.P. and an attack this melee, for 1 point.',
  'extraordinary-endurance': '+20 S.D.C. this melee, for 1 point.',
  'speed-of-the-stag': '+2 attacks a melee for a minute, for 1 point.',
  'limited-invulnerability': 'Blows do a quarter of their damage this melee, for 2 points.',
  'mental-assault':
    'For 5 points and an attack, once a minute: a foe who fails to save loses initiative, and has -3 for 1d4 melees.',
  'induce-pain':
    'For 10 points and an attack, once a minute: a foe who fails to save loses initiative and an attack, and has -6 this melee.',
  'greater-healing': 'Heals all damage, for 10 permanent points and an attack.',
  'regrow-limb': 'Greater Healing: a lost limb regrows, for 10 permanent points and an attack.',
  'give-healing': "Pays for an ally's Greater Healing, with 10 permanent points and an attack.",
};

export const ROLLS: Readonly<Record<string, string>> = {
  'initiative:<slug>': 'P11: d20 at the start of each melee, and again after a tie.',
  'attack:<slug>':
    "P11: d20 for any attack. A feint's second roll, and the free attack after a charge, come with the defence.",
  'defence:<slug>': 'P11: d20 to parry, dodge, riposte or roll with an impact.',
  'damage:<slug>': "P11: the dice of the striker's weapon, which come with the defence.",
  'empower:<slug>': 'P10: 1d6 more damage for each point of Empower Weapon.',
  'lock:<slug>': 'P11: d20 for each of two locked blades, and again after a tie.',
  'balance:<slug>': 'P11: d100 against Acrobatics or Gymnastics, when tripped.',
  'save:<slug>': "P10: the target's d20 against Mental Assault or Induce Pain.",
  'duration:<slug>': "P10: the user's 1d4 melees of Mental Assault.",
};
