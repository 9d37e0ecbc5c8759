export interface Health {
  /** The health levels lost. */
  damage: number;
}

/** Each health level's name, the days that a mortal needs to heal it, and the dice that it costs. */
export const HEALTH_LEVELS = [
  { damage: 1, name: 'Bruised', days: 1, penalty: 0 },
  { damage: 2, name: 'Hurt', days: 3, penalty: 1 },
  { damage: 3, name: 'Injured', days: 7, penalty: 1 },
  { damage: 4, name: 'Wounded', days: 30, penalty: 2 },
  { damage: 5, name: 'Mauled', days: 60, penalty: 2 },
  { damage: 6, name: 'Crippled', days: 90, penalty: 5 },
  { damage: 7, name: 'Incapacitated', days: 150, penalty: null },
] as const;

export const INCAPACITATED = HEALTH_LEVELS.length;

/** The dice that wounds take from a pool. It is 0 from Incapacitated on, where nothing is rolled. */
export function woundPenalty({ damage }: Health): number {
  return damage === 0 ? 0 : (HEALTH_LEVELS[damage - 1]?.penalty ?? 0);
}

/** "unhurt", "Injured", or the rulebook's own words for the state past Incapacitated. */
export function nameHealthLevel({ damage }: Health, pastIncapacitated: string): string {
  if (damage > INCAPACITATED) return pastIncapacitated;
  return HEALTH_LEVELS[damage - 1]?.name ?? 'unhurt';
}
