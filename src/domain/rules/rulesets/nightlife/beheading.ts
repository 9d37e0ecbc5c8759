import { formatCount } from '../../../text/format.js';
import { nearestWithin } from '../../common/beheading-roles.js';
import { metersInYards } from '../../distances.js';
import type { Kill } from '../../kill.js';
import type { BeheadingRules } from '../../ruleset.js';
import { punishDishonor } from './dishonor.js';
import { choicesSchema, drainAttacker, holyGround } from './holy-ground.js';
import { faintIfEmpty, rollCheck } from './quickening.js';
import { formatYards, senseYards } from './senses.js';
import type { Character, NightlifeScene, NightlifeSheet } from './sheet.js';
import { loseSurvivalPoints } from './wounds.js';

export const beheading: BeheadingRules<NightlifeSheet, object> = {
  choices: choicesSchema,
  secrecy: true,
  holyGround,
  mortalOnHolyGround: drainAttacker,

  receiver(scene, kill) {
    const { victim, striker, choices } = kill;
    if (choices.maxLoss !== undefined) {
      scene.warnings.push('The choice maxLoss was not needed: no immortal struck on holy ground.');
    }
    if (striker) return striker;
    const yards = senseYards(victim.sheet, victim.age);
    const nearest = nearestWithin(kill, metersInYards(yards));
    const who = nearest ? `${nearest.name} is the nearest immortal` : 'No immortal is';
    scene.ruling('N5', `${who} within the ${formatYards(yards)} that ${victim.name} could sense.`);
    return nearest;
  },

  absorb,

  disperse(scene, { victim }) {
    releaseStorm(scene, victim);
  },
};

// N5's order: dishonour, note the score, absorb, partners, storm save, light or dark Quickening.
function absorb(scene: NightlifeScene, kill: Kill<NightlifeSheet>, receiver: Character): void {
  const { victim, striker, partners, ranged } = kill;
  if (striker && ranged) {
    scene.ruling('N8', 'Dishonour is paid for before anything is absorbed.');
    punishDishonor(scene, striker);
  }
  const noted = receiver.sheet.quickening.current;
  const absorbed = absorbHalf(scene, receiver, victim);
  if (striker) rewardKill(scene, striker);
  for (const partner of partners) drainPartner(scene, receiver, partner, absorbed);
  rollStormSave(scene, receiver, releaseStorm(scene, victim));
  applyFatigue(scene, receiver, absorbed);
  if (absorbed >= noted) rollPersonality(scene, receiver, victim, { absorbed, noted });
}

function absorbHalf(scene: NightlifeScene, receiver: Character, victim: Character): number {
  const held = victim.sheet.quickening.current;
  const amount = Math.floor(held / 2);
  const gain = { pool: 'current', amount, reason: 'beheading' };
  scene.ledger.transfer({ from: victim, to: receiver, ...gain });
  scene.step(
    'N5',
    `${receiver.name} absorbs ${amount} of the ${held} Quickening of ${victim.name}, and now has ${receiver.sheet.quickening.current}.`,
  );
  return amount;
}

function rewardKill(scene: NightlifeScene, striker: Character): void {
  scene.ledger.transfer({ from: 'source', to: striker, pool: 'max', amount: 1, reason: 'kill' });
  const { max } = striker.sheet.quickening;
  scene.step('N2', `The kill raises the maximum Quickening of ${striker.name} to ${max}.`);
}

function drainPartner(
  scene: NightlifeScene,
  victor: Character,
  partner: Character,
  absorbed: number,
): void {
  const amount = Math.min(absorbed, partner.sheet.quickening.current);
  scene.ledger.transfer({ from: partner, to: victor, pool: 'current', amount, reason: 'partner' });
  scene.step(
    'N7',
    `For joining the fight, ${partner.name} loses ${amount} Quickening to ${victor.name}, who now has ${victor.sheet.quickening.current}.`,
  );
  if (amount > 0) faintIfEmpty(scene, partner);
}

/** Turns the victim's remaining Quickening into damage. `Scene.kill` moves it to the ether. */
function releaseStorm(scene: NightlifeScene, { sheet, age }: Character): number {
  const damage = sheet.quickening.current;
  const yards = senseYards(sheet, age);
  scene.effect({ type: 'storm', dice: String(damage), damage, radiusMeters: metersInYards(yards) });
  scene.ruling(
    'N5',
    `The ether takes ${damage} Quickening, as a storm that does ${damage} damage within ${formatYards(yards)}.`,
  );
  return damage;
}

function rollStormSave(scene: NightlifeScene, receiver: Character, storm: number): void {
  if (storm === 0) return;
  const { sheet, name } = receiver;
  const { passed, summary } = rollCheck(scene, 'storm-save', sheet.quickening.current);
  let damage = passed ? Math.floor(storm / 2) : storm;
  scene.step(
    'N5',
    `In the storm ${name} ${summary}, for ${passed ? 'half' : 'full'} damage: ${damage}.`,
  );
  if (sheet.advantages.includes('lighter-quickening')) {
    damage = Math.floor(damage / 2);
    scene.step('N14', `Lighter Quickening halves that to ${damage}.`);
  }
  loseSurvivalPoints(scene, receiver, damage, 'N5');
}

function applyFatigue(scene: NightlifeScene, { id, name }: Character, absorbed: number): void {
  const turns = Math.floor(absorbed / 10);
  if (turns === 0) return;
  scene.effect({ type: 'fatigue', character: id, penaltyPercent: turns, turns });
  scene.step(
    'N5',
    `${name} is fatigued: -${turns}% on all rolls for ${formatCount(turns, 'turn')}.`,
  );
}

function rollPersonality(
  scene: NightlifeScene,
  { id, name, sheet }: Character,
  victim: Character,
  { absorbed, noted }: { absorbed: number; noted: number },
): void {
  const { passed, summary } = rollCheck(scene, 'personality', noted);
  const toward = victim.sheet.humanity > sheet.humanity ? 'light' : 'dark';
  const outcome = passed
    ? 'the personality holds'
    : `a ${toward} Quickening switches the personality`;
  scene.ruling(
    'N6',
    `Having absorbed ${absorbed} with only ${noted} before, ${name} ${summary}: ${outcome}.`,
  );
  if (passed) return;
  sheet.personalitySwitched = true;
  scene.effect({ type: 'dark-quickening', character: id, toward });
}
