import { pickBy } from 'es-toolkit/object';
import type { Actor } from '../../actor.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import type { Creation } from '../../sheets/sheet-rules.js';
import type { DimnessScene } from './definers.js';
import { PRE_DEAD_COST } from './experience.js';
import { bondsAllowed, MAX_DAMAGE, type DimnessSheet } from './sheet.js';
import { AVERAGE_BACKGROUNDS, AVERAGE_SKILLS, AVERAGE_STATISTICS, GAINS } from './tables.js';

/** An ordinary adult, who has average statistics and has hardly held a sword. */
export const averageMortal: Stated<DimnessSheet> = {
  skills: { melee: 3, dodge: 4 },
  backgrounds: {},
  willpower: { permanent: 3 },
  gifts: [],
  bondedWeapons: [],
};

/** D2: the points for the decades that were lived before the sheet's date. */
export function pointsForAge(age: number | null): number {
  return Math.floor((age ?? 0) / GAINS.yearsPerPoint);
}

/** D14: with a stated rating, the flaw is that of an immortal who has yet to buy it off. */
export function startsPreImmortal({ flaws, quickening }: Stated<DimnessSheet>): boolean {
  return flaws?.includes('pre-dead') === true && !quickening?.rating;
}

export function create(
  stated: Stated<DimnessSheet>,
  creation: Omit<Creation, 'options'>,
): DimnessSheet {
  const { merits = [], flaws = [], darkQuickening, training, healingRounds, healingDays } = stated;
  const optional = pickBy({ darkQuickening, training, healingRounds, healingDays }, Boolean);
  const rating = creation.kind !== 'immortal' && startsPreImmortal(stated) ? 0 : 1;
  const permanent = stated.willpower?.permanent ?? Math.max(5, stated.willpower?.current ?? 0);
  const { aggravated = 0, severed = 0, holyGround = 0 } = stated.health ?? {};
  const damage = stated.health?.damage ?? Math.min(aggravated + severed + holyGround, MAX_DAMAGE);
  const bonds = flaws.includes('no-sword') ? 0 : bondsAllowed({ merits });
  return {
    statistics: stated.statistics ?? { ...AVERAGE_STATISTICS },
    skills: stated.skills ?? { ...AVERAGE_SKILLS },
    backgrounds: stated.backgrounds ?? { ...AVERAGE_BACKGROUNDS },
    willpower: { permanent, current: stated.willpower?.current ?? permanent },
    nature: stated.nature ?? 'Survivor',
    // The cast is safe: the partial schema requires all fields of an optional object.
    ...(optional as Partial<DimnessSheet>),
    quickening: { rating, points: pointsForAge(creation.age), ...stated.quickening },
    vitaeSpent: stated.vitaeSpent ?? 0,
    gifts: stated.gifts ?? [{ name: 'danger sense', level: 1, primary: true }],
    arcane: stated.arcane ?? 0,
    bondedWeapons: stated.bondedWeapons ?? ['sword', 'second sword'].slice(0, bonds),
    merits,
    flaws,
    health: { damage, aggravated, severed, holyGround },
    experience: stated.experience ?? 0,
    absorbed: { dots: 0, skills: {}, ...stated.absorbed },
    game: stated.game ?? creation.game,
    prizeWon: stated.prizeWon ?? false,
  };
}

/** D1: every First Death wakes the pre-immortal, with a rating of at least 1. */
export function wakes(scene: DimnessScene, character: Actor<DimnessSheet>): true {
  const { latent, sheet, name } = character;
  if (latent?.rating === 0) character.latent = { ...latent, rating: 1 };
  if (sheet?.flaws.includes('pre-dead')) {
    scene.step(
      'D14',
      `${name} can now buy off the flaw pre-dead, for ${PRE_DEAD_COST} experience.`,
    );
  }
  return true;
}
