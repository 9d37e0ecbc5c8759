import { formatList } from '../../../text/format.js';
import { groundTakesAll } from '../../common/beheading.js';
import type { BeheadingRules } from '../../ruleset.js';
import { absorbSkills } from './absorbed-skills.js';
import { choicesSchema } from './choices.js';
import { contestWills, willStrength } from './dark-quickening.js';
import type { Character, DimnessScene } from './definers.js';
import { growPowers, inheritGifts, masterGifts } from './gifts.js';
import type { DimnessOptions } from './options.js';
import { buyLevels, takePoints } from './rating.js';
import type { DimnessSheet } from './sheet.js';
import { applyEruption, applyStorm } from './storm.js';

export const beheading: BeheadingRules<DimnessSheet, DimnessOptions> = {
  choices: choicesSchema,

  holyGround(scene, kill) {
    const { victim, striker } = kill;
    const held = `${scene.holdings(victim)} from ${victim.name}`;
    scene.step('D7', `The ground takes ${held}, and ${striker.name} gains nothing.`);
    applyEruption(scene, kill);
    return groundTakesAll(scene, kill);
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
    growPowers(scene, victor, buyLevels(scene, victor));
    applyStorm(scene, kill, rating);
    markRuleBreakers(scene, victor, partners);
    contestWills(scene, { victor, victim, strengths, traits: choicesSchema.parse(choices).traits });
  },

  disperse(scene, kill) {
    const { victim } = kill;
    const held = `${scene.holdings(victim)} from ${victim.name}`;
    scene.step('D8', `No immortal struck the blow, so the ether takes ${held}.`);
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
  const attackers = [victor, ...partners];
  for (const { id } of attackers) scene.effect({ type: 'rule-breaker', character: id });
  scene.step(
    'D8',
    `Only ${victor.name} receives the Quickening. ${formatList(attackers.map(({ name }) => name))} are marked as rule-breakers, whom other immortals will hunt.`,
  );
}
