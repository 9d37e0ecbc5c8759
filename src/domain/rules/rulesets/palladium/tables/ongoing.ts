export const MELEE_SECONDS = 15;

/** What may last on a sheet for a time, by the name that is read aloud when it ends. */
export const ONGOING = {
  'breath-without-air': 'Breath Without Air',
  'empower-weapon': 'Empower Weapon',
  'harden-weapon': "the weapon's hardening",
  'extraordinary-strength': 'Extraordinary Strength',
  'extraordinary-prowess': 'Extraordinary Prowess',
  'extraordinary-endurance': 'Extraordinary Endurance',
  'extraordinary-affinity': 'Extraordinary Affinity',
  'heightened-senses': 'Heightened Senses',
  'speed-of-the-stag': 'Speed of the Stag',
  'limited-invulnerability': 'Limited Invulnerability',
  'quickening-memory': 'the borrowed skill',
  'mental-assault-wait': 'the wait for another Mental Assault',
  'induce-pain-wait': 'the wait for another Induce Pain',
  'save-wait': 'the wait for another save',
  assaulted: 'the confusion',
  pained: 'the pain',
  shaken: 'the nausea',
} as const;
export type OngoingEffect = keyof typeof ONGOING;

/** What Mental Assault, Induce Pain and the sight of a Quickening take from their sufferer. */
export const AFFLICTIONS = {
  assaulted: { combatRolls: 3, attacks: 0, skillPercent: 10 },
  pained: { combatRolls: 6, attacks: 1, skillPercent: 30 },
  shaken: { combatRolls: 1, attacks: 1, skillPercent: 0 },
} as const;
export type Affliction = keyof typeof AFFLICTIONS;

/** P10: the power that raises each attribute, and by how much. */
export const ATTRIBUTE_POWERS = {
  ps: { power: 'extraordinary-strength', gain: 20 },
  pp: { power: 'extraordinary-prowess', gain: 10 },
  pe: { power: 'extraordinary-endurance', gain: 10 },
  ma: { power: 'extraordinary-affinity', gain: 10 },
  spd: { power: 'speed-of-the-stag', gain: 20 },
} as const;

export const ENDURANCE_SDC = 20;
/** What each point of Empower Weapon adds to a weapon's S.D.C. */
export const HARDENING_SDC = 10;
