import { formatCount } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { nearestWithin } from '../../common/beheading-roles.js';
import { metersInYards } from '../../distances.js';
import type { Kill } from '../../kill.js';
import type { BeheadingRules } from '../../ruleset.js';
import { rollCheck, type Circumstances } from './checks.js';
import { punishDishonor } from './dishonor.js';
import { choicesSchema, drainAttacker, holyGround } from './holy-ground.js';
import { faintIfEmpty } from './quickening.js';
import { formatYards, senseYards } from './senses.js';
import type { Character, NightlifeScene, NightlifeSheet } from './sheet.js';
import { releaseStorm, strikeBystanders, weatherStorm } from './storm.js';

export const beheading: BeheadingRules<NightlifeSheet, object> = {
  choices: choicesSchema,
  secrecy: true,

  holyGround(scene, kill) {
    demandConscious(scene, kill.striker);
    return holyGround(scene, kill);
  },

  mortalOnHolyGround: drainAttacker,

  receiver(scene, kill) {
    const { victim, striker, choices } = kill;
    if (choices.maxLoss !== undefined) {
      scene.warnings.push(
        'The chosen loss of maximum Quickening was not needed: no immortal struck on holy ground.',
      );
    }
    if (striker) {
      demandConscious(scene, striker);
      return striker;
    }
    const yards = senseYards(victim.sheet, victim.age);
    const nearest = nearestWithin(kill, metersInYards(yards));
    const who = nearest ? `${nearest.name} is the nearest immortal` : 'No immortal is';
    scene.ruling(
      'N5',
      `${who} within the range of ${victim.name}, which is ${formatYards(yards)}.`,
    );
    return nearest;
  },

  absorb,

  disperse(scene, kill) {
    strikeBystanders(scene, releaseStorm(scene, kill));
  },
};

function demandConscious(scene: NightlifeScene, { name, sheet }: Character): void {
  const cause = `${name} has no Quickening, and so is unconscious and can take no head.`;
  scene.demand(sheet.quickening.current > 0, { rule: 'N11', field: 'victor' }, cause);
}

// N5's order: dishonour, note the score, absorb, partners, the storm, light or dark, fatigue.
function absorb(scene: NightlifeScene, kill: Kill<NightlifeSheet>, receiver: Character): void {
  const { victim, striker, partners, ranged, choices } = kill;
  if (striker && ranged) {
    scene.ruling('N8', 'Dishonour is paid for before anything is absorbed.');
    punishDishonor(scene, striker);
  }
  const noted = receiver.sheet.quickening.current;
  const absorbed = absorbHalf(scene, receiver, victim);
  if (striker) rewardKill(scene, striker);
  for (const partner of partners) drainPartner(scene, receiver, partner, absorbed);

  const storm = releaseStorm(scene, kill, receiver);
  const nearImmortal = storm.caught.some(isImmortal);
  let luck = choices.luck === true;
  if (storm.damage > 0) {
    const save = weatherStorm(scene, receiver, storm, { name: 'storm-save', nearImmortal, luck });
    if (save.usedLuck) luck = false;
  }
  strikeBystanders(scene, storm);
  if (absorbed > 0 && absorbed >= noted)
    rollPersonality(scene, receiver, victim, { absorbed, noted, nearImmortal, luck });
  addFatigue(scene, receiver, absorbed);
}

function absorbHalf(scene: NightlifeScene, receiver: Character, victim: Character): number {
  const held = victim.sheet.quickening.current;
  const amount = Math.floor(held / 2);
  const gain = { pool: 'current', amount, reason: 'beheading' };
  scene.ledger.transfer({ from: victim, to: receiver, ...gain });
  const text =
    amount > 0
      ? `${receiver.name} absorbs ${amount} of the ${held} Quickening of ${victim.name}, and now has ${receiver.sheet.quickening.current}.`
      : `${victim.name} has too little Quickening left for ${receiver.name} to absorb any.`;
  scene.step('N5', text);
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
  if (amount === 0) return;
  scene.ledger.transfer({ from: partner, to: victor, pool: 'current', amount, reason: 'partner' });
  scene.step(
    'N7',
    `For joining the fight, ${partner.name} loses ${amount} Quickening to ${victor.name}, who now has ${victor.sheet.quickening.current}.`,
  );
  faintIfEmpty(scene, partner);
}

function addFatigue(scene: NightlifeScene, { id, name, sheet }: Character, absorbed: number): void {
  const added = Math.floor(absorbed / 10);
  if (added === 0) return;
  const percent = added + (sheet.fatigue?.percent ?? 0);
  const turns = added + (sheet.fatigue?.turns ?? 0);
  sheet.fatigue = { percent, turns };
  scene.effect({ type: 'fatigue', character: id, penaltyPercent: percent, turns });
  scene.step(
    'N5',
    `${name} is fatigued: all rolls are ${percent}% harder for ${formatCount(turns, 'turn')}.`,
  );
}

function rollPersonality(
  scene: NightlifeScene,
  receiver: Character,
  victim: Character,
  { absorbed, noted, ...circumstances }: Circumstances & { absorbed: number; noted: number },
): void {
  const { id, name, sheet } = receiver;
  const check = { name: 'personality', score: noted, ...circumstances };
  const { passed, summary } = rollCheck(scene, receiver, check);
  const toward = victim.sheet.humanity > sheet.humanity ? 'light' : 'dark';
  const outcome = passed
    ? 'the personality holds'
    : `a ${toward} Quickening switches the personality`;
  const before = noted > 0 ? `only ${noted}` : 'none';
  scene.ruling(
    'N6',
    `Having absorbed ${absorbed} with ${before} before, ${name} ${summary}: ${outcome}.`,
  );
  if (passed) return;
  sheet.personalitySwitched = true;
  scene.effect({ type: 'dark-quickening', character: id, toward });
}
