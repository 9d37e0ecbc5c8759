import { formatList } from '../../../text/format.js';
import { groundTakesAll } from '../../common/beheading.js';
import { formatDice } from '../../dice/storyteller-pool.js';
import { metersInYards } from '../../distances.js';
import type { Kill } from '../../kill.js';
import type { BeheadingRules } from '../../ruleset.js';
import { absorbSkills } from './absorbed-skills.js';
import { choicesSchema, contestWills, willStrength } from './dark-quickening.js';
import type { Character, DimnessScene } from './definers.js';
import { growPowers, inheritGifts, masterGifts } from './gifts.js';
import type { DimnessOptions } from './options.js';
import { buyLevels, takePoints } from './rating.js';
import type { DimnessSheet } from './sheet.js';
import { STORM_BANDS } from './tables.js';

const ERUPTION_VITAE = 50;

export const beheading: BeheadingRules<DimnessSheet, DimnessOptions> = {
  choices: choicesSchema,

  holyGround(scene, kill) {
    const { victim, striker } = kill;
    const { rating } = victim.sheet.quickening;
    const held = `${scene.holdings(victim)} from ${victim.name}`;
    scene.step('D7', `The ground takes ${held}, and ${striker.name} gains nothing.`);
    const { result } = scene.roll('eruption', { count: 1, sides: 10 });
    const vitae = rating * ERUPTION_VITAE * result;
    scene.effect({ type: 'eruption', vitae });
    scene.step(
      'D7',
      `The ground erupts with ${vitae} vitae: the rating times ${ERUPTION_VITAE}, times a roll of ${result}.`,
    );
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
    contestWills(scene, { victor, victim, strengths, ...choicesSchema.parse(choices) });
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
    `Only ${victor.name} receives, and no partner loses anything. ${formatList(attackers.map(({ name }) => name))} are marked as rule-breakers, whom other immortals will hunt.`,
  );
}

/** D6: adds an effect for each band that has any dice, the innermost first. */
function applyStorm(scene: DimnessScene, { bystanders }: Kill<DimnessSheet>, rating: number): void {
  const bands = STORM_BANDS.map(({ radiusYards, fewerDice }) => ({
    radiusYards,
    radiusMeters: metersInYards(radiusYards),
    dice: rating - fewerDice,
  })).filter(({ dice }) => dice > 0);
  if (bands.length === 0) return;

  for (const { dice, ...radius } of bands) {
    scene.effect({ type: 'storm', dice: `${dice}d10`, ...radius, aggravated: true });
  }
  const reach = bands.map(
    ({ dice, radiusYards }) => `${formatDice(dice)} within ${radiusYards} yards`,
  );
  scene.step('D6', `The storm deals aggravated damage: ${formatList(reach)}.`);

  for (const { character, distanceMeters } of bystanders) {
    if (distanceMeters === null) continue;
    const band = bands.find(({ radiusMeters }) => distanceMeters <= radiusMeters);
    if (!band) continue;
    scene.step('D6', `At ${distanceMeters} m, ${character.name} faces ${formatDice(band.dice)}.`);
  }
}
