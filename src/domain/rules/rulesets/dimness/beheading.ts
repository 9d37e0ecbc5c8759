import { groundTakesAll } from '../../common/beheading.js';
import type { BeheadingRules } from '../../ruleset.js';
import { formatCount, formatList } from '../../../text/format.js';
import { absorbSkills } from './absorbed-skills.js';
import { choicesSchema, contestWills, willStrength } from './dark-quickening.js';
import { inheritGifts, masterGifts } from './gifts.js';
import { growGiftsAndArcane } from './growth.js';
import type { DimnessOptions } from './options.js';
import type { Character, DimnessScene } from './definers.js';
import { buyLevels, takePoints } from './rating.js';
import type { DimnessSheet } from './sheet.js';
import { applyStorm } from './storm.js';

const ERUPTION_VITAE = 50;

export const beheading: BeheadingRules<DimnessSheet, DimnessOptions> = {
  choices: choicesSchema,

  holyGround(scene, duel) {
    const { victim, striker } = duel;
    const { rating } = victim.sheet.quickening;
    scene.step(
      'D7',
      `The ground takes ${describePools(victim)}, and ${striker.name} gains nothing.`,
    );
    const { result } = scene.roll('eruption', { count: 1, sides: 10 });
    const vitae = rating * ERUPTION_VITAE * result;
    scene.effect({ type: 'eruption', vitae });
    scene.step(
      'D7',
      `The ground erupts with ${vitae} vitae: the rating times ${ERUPTION_VITAE}, times a roll of ${result}.`,
    );
    return groundTakesAll(scene, duel);
  },

  receiver: (_scene, { striker }) => striker,

  absorb(scene, kill, victor) {
    const { victim, partners, choices } = kill;
    const { rating } = victim.sheet.quickening;
    const strengths = { victor: willStrength(victor.sheet), victim: willStrength(victim.sheet) };

    absorbSkills(scene, victor, victim);
    takePoints(scene, victor, victim);
    if (victor.sheet.prizeWon) masterGifts(scene, victor, victim.sheet.gifts);
    else inheritGifts(scene, victor, victim);
    growGiftsAndArcane(scene, victor, buyLevels(scene, victor));
    applyStorm(scene, kill, rating);
    markRuleBreakers(scene, victor, partners);
    contestWills(scene, { victor, victim, strengths, ...choicesSchema.parse(choices) });
  },

  disperse(scene, kill) {
    const { victim } = kill;
    scene.step('D8', `No immortal struck the blow, so the ether takes ${describePools(victim)}.`);
    scene.ruling('D6', 'The Quickening breaks loose though nobody receives it.');
    applyStorm(scene, kill, victim.sheet.quickening.rating);
  },
};

function markRuleBreakers(
  scene: DimnessScene,
  victor: Character,
  partners: readonly Character[],
): void {
  if (partners.length === 0) return;
  const gang = [victor, ...partners];
  for (const { id } of gang) scene.effect({ type: 'rule-breaker', character: id });
  scene.step(
    'D8',
    `Only ${victor.name} receives, and no partner loses anything. ${formatList(gang.map(({ name }) => name))} are marked as rule-breakers, whom other immortals will hunt.`,
  );
}

function describePools({ name, sheet: { quickening } }: Character): string {
  return `a rating of ${quickening.rating} and ${formatCount(quickening.points, 'point')} from ${name}`;
}
