import { upperFirst } from 'es-toolkit/string';

export const ABILITIES = [
  'strength',
  'dexterity',
  'fitness',
  'intellect',
  'will',
  'perception',
  'attractiveness',
  'luck',
] as const;
export type Ability = (typeof ABILITIES)[number];

export function nameAbility(ability: Ability): string {
  return upperFirst(ability);
}

/** N1. */
export const ABILITY_BONUSES: Readonly<Partial<Record<Ability, number>>> = {
  strength: 5,
  dexterity: 5,
  fitness: 10,
};

export interface Power {
  readonly name: string;
  /** The cost in Quickening. Per step, for a power that has steps. */
  readonly cost: number;
  readonly maxSteps: number;
  readonly lasts: { ability: Ability; divisor: number; unit: 'turn' | 'hour' } | null;
  readonly needsBondedWeapon: boolean;
  readonly effect: string;
}

/** N13. */
export const POWERS = {
  'breathe-without-air': {
    name: 'Breathe without Air',
    cost: 6,
    maxSteps: 1,
    lasts: { ability: 'fitness', divisor: 1, unit: 'turn' },
    needsBondedWeapon: false,
    effect: 'No air is needed, though water still hampers moving and fighting.',
  },
  'empower-bonded-weapon': {
    name: 'Empower Bonded Weapon',
    cost: 5,
    maxSteps: 5,
    lasts: { ability: 'fitness', divisor: 5, unit: 'turn' },
    needsBondedWeapon: true,
    effect: 'Each step gives +5% to hit or +2 damage. Armor and half of Weapon Immunity fail.',
  },
  'empower-abilities': {
    name: 'Empower Abilities',
    cost: 10,
    maxSteps: 1000,
    lasts: { ability: 'fitness', divisor: 5, unit: 'turn' },
    needsBondedWeapon: false,
    effect: 'Each step gives +5 to one ability.',
  },
  'quickening-fate': {
    name: 'Quickening Fate',
    cost: 3,
    maxSteps: 1,
    lasts: { ability: 'intellect', divisor: 5, unit: 'turn' },
    needsBondedWeapon: false,
    effect: 'Each passed Check reveals one fact about an immortal or a place within sense range.',
  },
  'quickening-luck': {
    name: 'Quickening Luck',
    cost: 10,
    maxSteps: 1,
    lasts: null,
    needsBondedWeapon: false,
    effect: 'One roll is made again, and cannot be made a third time.',
  },
  'weapon-hide': {
    name: 'Weapon Hide',
    cost: 10,
    maxSteps: 1,
    lasts: { ability: 'will', divisor: 1, unit: 'hour' },
    needsBondedWeapon: true,
    effect: 'Only someone who searches for the bonded weapon notices it.',
  },
} as const satisfies Record<string, Power>;

export type PowerSlug = keyof typeof POWERS;

export const WEAPON_BONUSES = ['to-hit', 'damage'] as const;
export const TO_HIT_PER_STEP = 5;
export const DAMAGE_PER_STEP = 2;
export const ABILITY_PER_STEP = 5;

/** The figures that the two Empower powers can raise. */
export const RAISED = [...WEAPON_BONUSES, ...ABILITIES] as const;
export type Raised = (typeof RAISED)[number];

export interface Trait {
  readonly name: string;
  /** Points of maximum Quickening, which an advantage costs and a disadvantage adds. */
  readonly points: number;
  readonly effect: string;
}

/** N14. */
export const ADVANTAGES = {
  flashback: {
    name: 'Flashback',
    points: 4,
    effect: 'A name, place or event from long ago comes back when it is needed.',
  },
  'lighter-quickening': {
    name: 'Lighter Quickening',
    points: 6,
    effect: 'The storm of a beheading does its owner half damage.',
  },
  'sense-beginning-quickening': {
    name: 'Sense Beginning Quickening',
    points: 4,
    effect: 'Pre-immortals can be sensed.',
  },
  'soft-quickening': {
    name: 'Soft Quickening',
    points: 10,
    effect: 'Other immortals sense its owner at half their range.',
  },
} as const satisfies Record<string, Trait>;

/** N14. */
export const DISADVANTAGES = {
  'addicted-to-quickening': {
    name: 'Addicted to Quickening',
    points: 8,
    effect: 'It takes a Will save to leave another immortal in peace.',
  },
  'allergic-quickening': {
    name: 'Allergic Quickening',
    points: 12,
    effect: 'All rolls are at -5% while another immortal is sensed.',
  },
  'body-scar': {
    name: 'Body Scar',
    points: 12,
    effect:
      'One ability is 5 lower, at no cost in a fight or on the move, and social skills are at -20% if the scar shows.',
  },
  'immortal-fanaticism': {
    name: 'Immortal Fanaticism',
    points: 8,
    effect: 'A taste for deadly stunts draws attention.',
  },
  'neck-scar': {
    name: 'Neck Scar',
    points: 5,
    effect: 'Attractiveness is 5 lower, and social skills are at -5%.',
  },
  'slower-regeneration': {
    name: 'Slower Regeneration',
    points: 12,
    effect: 'Wounds and lost limbs take twice as long to heal.',
  },
  'strong-quickening': {
    name: 'Strong Quickening',
    points: 8,
    effect: 'Other immortals sense its owner at twice their range, and Kin feel something too.',
  },
} as const satisfies Record<string, Trait>;

export type Disadvantage = keyof typeof DISADVANTAGES;

/** N14: what a scar takes from its ability. */
export const SCAR_LOSS = 5;

function toRows(table: Readonly<Record<string, object>>): object[] {
  return Object.entries(table).map(([slug, row]) => ({ slug, ...row }));
}

export const TABLES = {
  abilityBonuses: Object.entries(ABILITY_BONUSES).map(([ability, bonus]) => ({ ability, bonus })),
  powers: toRows(POWERS),
  advantages: toRows(ADVANTAGES),
  disadvantages: toRows(DISADVANTAGES),
};
