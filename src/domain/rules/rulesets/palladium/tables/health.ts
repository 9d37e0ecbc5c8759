/** P8: what heals in one period, by the pace of the wound. */
export const PACES = {
  ordinary: { minutes: 10, sdc: 10, hitPoints: 2 },
  slow: { minutes: 30, sdc: 10, hitPoints: 2 },
  lingering: { minutes: 1440, sdc: 4, hitPoints: 2 },
} as const;
export type Pace = keyof typeof PACES;

/** The pace at which each type of damage heals, and Limited Invulnerability's divisor. */
export const DAMAGE_TYPES = {
  physical: { pace: 'ordinary', divisor: 4 },
  fall: { pace: 'ordinary', divisor: 2 },
  energy: { pace: 'ordinary', divisor: 2 },
  fire: { pace: 'slow', divisor: 2 },
  electricity: { pace: 'slow', divisor: 2 },
  magic: { pace: 'slow', divisor: 1 },
  psionic: { pace: 'ordinary', divisor: 1 },
  gas: { pace: 'ordinary', divisor: 1 },
  poison: { pace: 'ordinary', divisor: 1 },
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
