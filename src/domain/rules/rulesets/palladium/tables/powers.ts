import { keysOf } from '../../../../objects.js';

interface Power {
  readonly name: string;
  /** Permanent points to buy the power. Every immortal has the powers priced at 0. */
  readonly price: number;
  /** Current points for one use, or for each `unit`. */
  readonly fuel: number;
  /** Permanent points for one use. */
  readonly burns?: number;
  readonly unit?: string;
  readonly rangeFeet?: number;
  /** The minimum time between two uses. */
  readonly everyMinutes?: number;
  /** The time that one use takes. */
  readonly takesMinutes?: number;
  readonly effect: string;
}

const TABLE = {
  'sense-quickening': {
    name: 'Sense Quickening',
    price: 0,
    fuel: 0,
    effect: 'Tells how many immortals are near, and rules out surprise by them.',
  },
  regeneration: {
    name: 'Regeneration',
    price: 0,
    fuel: 0,
    effect:
      'No ageing or disease, quick healing, and a new save against poison, drugs or radiation every 10 melees.',
  },
  'breath-without-air': {
    name: 'Breath Without Air',
    price: 5,
    fuel: 1,
    unit: 'point',
    effect:
      'Each point lasts 2d6+6 minutes in water, 2d6+6 seconds in smoke or gas, or 2d6 seconds underground.',
  },
  'empower-weapon': {
    name: 'Empower Weapon',
    price: 10,
    fuel: 1,
    unit: 'point',
    effect:
      'For 1 melee, each point gives a weapon +1d6 damage or +10 S.D.C. In a Mega-Damage world it becomes a Mega-Damage weapon.',
  },
  'heal-self': {
    name: 'Heal Self',
    price: 15,
    fuel: 1,
    unit: 'point',
    effect: 'Each point halves the time that healing takes. The user must be conscious.',
  },
  'extraordinary-strength': {
    name: 'Extraordinary Strength',
    price: 20,
    fuel: 1,
    unit: 'melee',
    effect: '+20 P.S.',
  },
  'extraordinary-prowess': {
    name: 'Extraordinary Prowess',
    price: 20,
    fuel: 1,
    unit: 'melee',
    effect: '+10 P.P. and +1 attack a melee.',
  },
  'extraordinary-endurance': {
    name: 'Extraordinary Endurance',
    price: 20,
    fuel: 1,
    unit: 'melee',
    effect: '+10 P.E. and +20 S.D.C.',
  },
  'extraordinary-affinity': {
    name: 'Extraordinary Affinity',
    price: 20,
    fuel: 1,
    unit: 'minute',
    effect: '+10 M.A.',
  },
  'heightened-senses': {
    name: 'Heightened Senses',
    price: 25,
    fuel: 1,
    unit: 'melee',
    effect: 'P.P.E., I.S.P., Chi and ley line nexuses can be felt, more strongly when closer.',
  },
  'mental-assault': {
    name: 'Mental Assault',
    price: 25,
    fuel: 5,
    rangeFeet: 20,
    everyMinutes: 1,
    effect: 'Initiative is lost, with -3 to strike, parry and dodge and -10% to skills.',
  },
  'induce-pain': {
    name: 'Induce Pain',
    price: 30,
    fuel: 10,
    rangeFeet: 10,
    everyMinutes: 1,
    effect:
      'Initiative and 1 attack are lost, with -6 to strike, parry and dodge and -30% to skills.',
  },
  'speed-of-the-stag': {
    name: 'Speed of the Stag',
    price: 30,
    fuel: 1,
    unit: 'minute',
    effect: '+20 Spd and +2 attacks a melee.',
  },
  'limited-invulnerability': {
    name: 'Limited Invulnerability',
    price: 35,
    fuel: 2,
    unit: 'melee',
    effect: 'Blows do a quarter of their damage, and falls, crashes and energy do half.',
  },
  'greater-healing': {
    name: 'Greater Healing',
    price: 35,
    fuel: 0,
    burns: 10,
    effect: 'One injury is gone at once, even a lost limb. Another immortal may give the points.',
  },
  'increased-healing': {
    name: 'Increased Healing',
    price: 35,
    fuel: 2,
    unit: 'hour',
    rangeFeet: 5,
    effect: 'A mortal close by heals twice as fast.',
  },
  'healing-touch': {
    name: 'Healing Touch',
    price: 40,
    fuel: 3,
    burns: 3,
    rangeFeet: 0,
    takesMinutes: 2,
    effect: 'After 2 minutes of touch, a mortal regains 1d8 Hit Points or 2d6 S.D.C.',
  },
  'greater-sense': {
    name: 'Greater Sense',
    price: 40,
    fuel: 5,
    effect:
      'Heightened Senses at all times, for free. A use may tell who a known immortal is, and whose heads that one took.',
  },
  'quickening-memory': {
    name: 'Quickening Memory',
    price: 45,
    fuel: 5,
    effect: "Calls up a victim's memory for 5 points, a skill for 10, or the whole psyche for 25.",
  },
  'the-last': {
    name: 'The Last',
    price: 50,
    fuel: 1,
    unit: 'point',
    effect: 'A unique ability, whose workings the Storyteller decides.',
  },
} as const;

export type PowerSlug = keyof typeof TABLE;
export type PsionicPower = 'mental-assault' | 'induce-pain';
export const POWERS: Readonly<Record<PowerSlug, Power>> = TABLE;
export const POWER_SLUGS = keysOf(POWERS);
export const FREE_POWERS = POWER_SLUGS.filter((slug) => POWERS[slug].price === 0);

/** In permanent points. */
export const GREATER_HEALING_COST = POWERS['greater-healing'].burns ?? 0;

/** What a point of Breath Without Air adds to 2d6, and in what unit. */
export const BREATH = {
  water: { plus: 6, unit: 'minute' },
  smoke: { plus: 6, unit: 'second' },
  buried: { plus: 0, unit: 'second' },
} as const;

export const RECOLLECTIONS = {
  memory: { fuel: 5, about: "one of a victim's memories" },
  skill: { fuel: 10, about: "one of a victim's skills" },
  psyche: { fuel: 25, about: "a victim's whole psyche, and risks a split personality" },
} as const;

/** The lowest d20 that resists Mental Assault and Induce Pain. */
export const PSIONIC_SAVES = { mortal: 15, immortalOrPsychic: 10 } as const;

export const HAYOKA = 'hayoka';

/** Examples of The Last. A Storyteller may invent others, at the same price. */
export const LAST_ABILITIES = [
  { ability: HAYOKA, about: 'Draws the evil out of others, and keeps it.' },
  { ability: 'illusionist', about: 'Makes false sights and sounds.' },
  { ability: 'hallucinations', about: 'Puts a vision into one mind alone.' },
  { ability: 'farseeing', about: 'Watches what happens miles off.' },
  { ability: 'focus', about: "Throws all of one's power against a single point." },
  { ability: 'animal-powers', about: 'Commands beasts, or borrows their gifts.' },
  { ability: 'divine-voice', about: 'Compels, weakens or stuns by voice.' },
  { ability: 'precognition', about: 'Glimpses what is to come.' },
] as const;

export const SIDE_EFFECTS = [
  {
    topic: 'vampire',
    about: 'Vampires, and all else that feeds on P.P.E., get nothing from an immortal.',
  },
  { topic: 'mage', about: 'Astral projection and Mind Walk are closed to an immortal.' },
  { topic: 'mage', about: "Nobody else can work on an immortal's P.P.E., I.S.P. or Chi." },
  { topic: 'mage', about: "Nothing can transform an immortal's body." },
  { topic: 'mage', about: 'Time travel and temporal magic do an immortal no harm.' },
  { topic: 'mage', about: "Quickening cannot fuel another's rituals, psionics or martial arts." },
  { topic: 'mage', about: 'Items that run on P.P.E., I.S.P. or Chi do not work for an immortal.' },
  { topic: 'mage', about: 'A ley line nexus does not bring Quickening back any faster.' },
  {
    topic: 'body',
    about: 'One Quickening melts any bionics or cybernetics. A hook or a wooden leg is safe.',
  },
  { topic: 'body', about: 'An immortal has no children, unless perhaps by magic.' },
] as const;
