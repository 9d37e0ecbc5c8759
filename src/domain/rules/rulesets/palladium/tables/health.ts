/** P8: what heals in one period, by the pace of the wound. */
export const PACES = {
  ordinary: { minutes: 10, sdc: 10, hitPoints: 2 },
  slow: { minutes: 30, sdc: 10, hitPoints: 2 },
  lingering: { minutes: 1440, sdc: 4, hitPoints: 2 },
} as const;
export type Pace = keyof typeof PACES;

/** The pace at which each type of damage heals, Limited Invulnerability's divisor, and its words. */
export const DAMAGE_TYPES = {
  physical: { pace: 'ordinary', divisor: 4, told: 'damage' },
  fall: { pace: 'ordinary', divisor: 2, told: 'damage from the fall' },
  energy: { pace: 'ordinary', divisor: 2, told: 'energy damage' },
  fire: { pace: 'slow', divisor: 2, told: 'fire damage' },
  electricity: { pace: 'slow', divisor: 2, told: 'electrical damage' },
  magic: { pace: 'slow', divisor: 1, told: 'damage from magic' },
  psionic: { pace: 'ordinary', divisor: 1, told: 'psionic damage' },
  gas: { pace: 'ordinary', divisor: 1, told: 'damage from gas' },
  poison: { pace: 'ordinary', divisor: 1, told: 'damage from poison' },
} as const;

export const LIMBS = [
  'left-hand',
  'right-hand',
  'left-arm',
  'right-arm',
  'left-foot',
  'right-foot',
  'left-leg',
  'right-leg',
] as const;
export type Limb = (typeof LIMBS)[number];

/** P8: what each arm or leg that is out of use takes from combat rolls. */
export const LIMB_PENALTIES = {
  arm: { strike: 2, parry: 2, dodge: 0 },
  leg: { strike: 2, parry: 2, dodge: 4 },
} as const;
