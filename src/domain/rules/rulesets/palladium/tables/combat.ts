import { fromKeys } from '../../../../objects.js';

export const BASIC_BONUSES = ['attacks', 'strike', 'parry', 'dodge', 'roll', 'damage'] as const;
const DUEL_BONUSES = [
  'powerBlow',
  'entangle',
  'disarm',
  'charge',
  'trip',
  'feint',
  'headShot',
] as const;
export const SWORD_BONUSES = [...BASIC_BONUSES, ...DUEL_BONUSES];
export const NO_DUEL_BONUSES = fromKeys(DUEL_BONUSES, () => 0);
export type Bonus = (typeof SWORD_BONUSES)[number];

/** The S.D.C. of a weapon that states none. */
export const WEAPON_SDC = 100;

/** What one level of a fighting skill adds. */
export interface LevelBonuses extends Readonly<Partial<Record<Bonus, number>>> {
  readonly level: number;
  readonly moves?: readonly string[];
}

/** Each odd level after the last row adds all of the rows again. */
export const SWORD_LEVELS: readonly LevelBonuses[] = [
  { level: 1, strike: 1, parry: 1 },
  { level: 3, dodge: 1, powerBlow: 1 },
  { level: 5, entangle: 1, disarm: 1 },
  { level: 7, charge: 1, trip: 1 },
  { level: 9, feint: 1, headShot: 1 },
];

const TAO_LEVELS: readonly LevelBonuses[] = [
  { level: 1, roll: 2, strike: 2 },
  { level: 2, parry: 3, dodge: 3, strike: 2 },
  { level: 3, roll: 3, moves: ['Kick (1d6)'] },
  { level: 4, attacks: 1, damage: 4 },
  { level: 5, moves: ['Jump kick (critical)', 'Entangle'] },
  { level: 6, parry: 3, dodge: 3, moves: ['Critical on a natural 18-20'] },
  { level: 7, moves: ['Knockout or stun on a natural 17-20'] },
  { level: 8, attacks: 1, moves: ['Leap attack (critical)'] },
  { level: 9, moves: ['Karate kick (1d8)'] },
  { level: 10, attacks: 1, moves: ['Body throw (1d6, and the foe loses initiative)'] },
  { level: 11, strike: 2, damage: 4 },
  { level: 12, parry: 2, dodge: 2, moves: ['Death blow on a natural 20'] },
  { level: 13, attacks: 1 },
  { level: 14, damage: 2 },
  { level: 15, strike: 2 },
];

const TAO_FORM_LEVELS: readonly LevelBonuses[] = [
  {
    level: 1,
    parry: 2,
    dodge: 2,
    strike: 2,
    moves: [
      'Roll with impact',
      'Automatic parry',
      'Punch',
      'Knife hand',
      'Power punch',
      'Kick',
      'Snap kick',
      'Roundhouse kick',
      'Drop kick',
      'Jump kick',
      'Death blow',
      'Leap attack',
      'Tackle',
      'Body throw',
      'Sword kata',
      'Pull punch',
      'Knockout or stun',
      'Critical strike',
      'Critical strike from behind',
    ],
  },
  { level: 2, attacks: 1 },
  { level: 3, roll: 4 },
  { level: 4, damage: 4 },
  { level: 5, strike: 2, attacks: 1 },
  { level: 6, parry: 3, dodge: 3 },
  { level: 7, moves: ['Knockout or stun on a natural 18-20'] },
  { level: 8, moves: ['+2 to throw'] },
  { level: 9, moves: ['+2 damage with kicks'] },
  { level: 10, moves: ['Critical on 18-20'] },
  { level: 11, strike: 2, damage: 4 },
  { level: 12, parry: 2, dodge: 2, moves: ['Death blow on a natural 20'] },
  { level: 13, attacks: 1 },
  { level: 14, damage: 2 },
  { level: 15, strike: 2, attacks: 1 },
];

/** The forms of Tao. Each costs `picks` skill picks. If `taught`, a teacher waives `fromYears`. */
export const ARTS = {
  tao: {
    style: 'Tao',
    picks: 3,
    fromYears: 201,
    taught: true,
    about: "The immortals' own blend of fighting arts. Its bonuses count with the sword too.",
    levels: TAO_LEVELS,
  },
  'tao-form': {
    style: 'Tao (Immortal Form)',
    picks: 5,
    fromYears: 200,
    taught: false,
    about:
      'Tao for Ninjas & Superspies. Later levels may borrow a move of each category from any art, and a martial power costs 1 skill.',
    levels: TAO_FORM_LEVELS,
  },
} as const;

export type Art = (typeof ARTS)[keyof typeof ARTS];

/** P11. `needs` is the lowest total that hits. A defence has none: it must equal the attack. */
export const MANOEUVRES = [
  { manoeuvre: 'strike', needs: 5, about: 'A plain attack.' },
  { manoeuvre: 'parry', needs: null, about: 'Turns the blow aside.' },
  {
    manoeuvre: 'dodge',
    needs: null,
    about: 'Avoids the blow. After a leap back, closing again costs actions.',
  },
  {
    manoeuvre: 'entangle',
    needs: 5,
    about:
      'Locks the blades and ends the melee. The higher d20 plus P.S. damage bonus has the next initiative.',
  },
  {
    manoeuvre: 'charge',
    needs: 5,
    about: 'Double damage, but a foe who can still fight gets a free attack.',
  },
  { manoeuvre: 'disarm', needs: 14, about: 'The foe loses the weapon.' },
  {
    manoeuvre: 'feint',
    needs: 5,
    about: 'If it fools the foe, a strike follows with no bonuses and no defence.',
  },
  {
    manoeuvre: 'trip',
    needs: 5,
    about: 'A foe who neither dodges nor keeps balance loses the next attack.',
  },
  {
    manoeuvre: 'riposte',
    needs: null,
    about: 'A parry with no bonuses that also hits if it holds, all for one attack.',
  },
  {
    manoeuvre: 'attack-weapon',
    needs: 14,
    about: "Damages the foe's weapon. A usual sword has 100 S.D.C.",
  },
  {
    manoeuvre: 'power-blow',
    needs: 14,
    about: 'Double damage and no criticals. The next defence has no bonuses, or -2 if it had none.',
  },
  {
    manoeuvre: 'head-shot',
    needs: 18,
    about: 'Goes straight to Hit Points and beheads at 0. A natural 19 or 20 doubles it.',
  },
] as const;
