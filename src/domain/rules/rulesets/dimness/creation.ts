import type { Actor } from '../../actor.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import type { DimnessScene } from './definers.js';
import { PRE_DEAD_COST } from './experience.js';
import { bondsAllowed, MAX_DAMAGE, type DimnessSheet } from './sheet.js';

/** D1's 75 points. The host system is unpublished, so a sheet may use other names. */
export const AVERAGE_STATISTICS = {
  strength: 8,
  dexterity: 9,
  stamina: 8,
  charisma: 7,
  manipulation: 7,
  appearance: 7,
  perception: 8,
  intelligence: 7,
  wits: 8,
  magical: 6,
};

/** D1's 60 points. */
export const AVERAGE_SKILLS = {
  melee: 9,
  dodge: 7,
  alertness: 7,
  athletics: 6,
  brawl: 6,
  history: 6,
  stealth: 5,
  survival: 5,
  linguistics: 5,
  'immortal lore': 4,
};

export const AVERAGE_BACKGROUNDS = { age: 1, teacher: 2, resources: 2, contacts: 2 };

export function create(stated: Stated<DimnessSheet>, creation: { game: number }): DimnessSheet {
  const { merits = [], flaws = [], darkQuickening } = stated;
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
    ...(darkQuickening && { darkQuickening: darkQuickening as DimnessSheet['darkQuickening'] }),
    quickening: { rating: 1, points: 0, ...stated.quickening },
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
