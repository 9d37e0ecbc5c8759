import { PSIONIC_SAVES } from './powers.js';

export const POSSESSION_SAVE = 19;

/** P8: how long an immortal who fails a save against a substance waits for the next. */
export const MELEES_BETWEEN_SAVES = 10;

/** P12: the total that each save needs, and the attribute that gives it a bonus. */
export const SAVES = {
  poison: { needs: 14, attribute: 'pe', repeats: true },
  toxins: { needs: 14, attribute: 'pe', repeats: true },
  drugs: { needs: 15, attribute: 'pe', repeats: true },
  radiation: { needs: 14, attribute: 'pe', repeats: true },
  magic: { needs: 12, attribute: 'pe', repeats: false },
  insanity: { needs: 12, attribute: 'me', repeats: false },
  psionics: { needs: PSIONIC_SAVES.immortalOrPsychic, attribute: 'me', repeats: false },
  possession: { needs: POSSESSION_SAVE, attribute: null, repeats: false },
} as const;
