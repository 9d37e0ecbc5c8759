import { clamp } from 'es-toolkit/math';
import { formatList, formatMeters } from '../../../text/format.js';
import { nearestWithin } from '../../common/beheading-roles.js';
import { describePool, rollPool } from '../../dice/storyteller-pool.js';
import type { Kill } from '../../kill.js';
import type { BeheadingRules } from '../../ruleset.js';
import { dotsIn, MAX_TRAITS, totalDots, withDots } from '../../sheets/traits.js';
import { DIFFICULTY } from '../world-of-darkness/dice.js';
import type { Quickened, QuickenedScene } from './definers.js';
import { reportMentalState } from './memory.js';
import type { QuickenedOptions } from './options.js';
import { signalKill } from './senses.js';
import type { QuickenedSheet } from './sheet.js';
import { formatTrait } from './traits.js';

export const REACH_METERS = 300;

/** Q6. */
export const beheading: BeheadingRules<QuickenedSheet, QuickenedOptions> = {
  secrecy: true,

  holyGround(scene) {
    scene.ruling('Q6', 'Holy ground is only a courtesy, so there is no penalty.');
    return 'absorbs';
  },

  receiver(scene, kill) {
    if (kill.striker) {
      const { name, sheet } = kill.striker;
      const cause = `${name} is unconscious, and can take no head until the scene ends or a point is spent to wake.`;
      scene.demand(!sheet.thisScene.unconscious, { rule: 'Q7', field: 'victor' }, cause);
    }
    const receiver = kill.striker ?? nearestWithin(kill, REACH_METERS);
    const why = kill.striker
      ? 'struck the blow'
      : `is the nearest within ${formatMeters(REACH_METERS)}`;
    if (receiver) scene.ruling('Q6', `${receiver.name} ${why}, and receives the Quickening.`);
    return receiver;
  },

  absorb,

  disperse(scene, { victim }) {
    const lost = scene.holdings(victim);
    scene.ruling(
      'Q6',
      `No immortal is within ${formatMeters(REACH_METERS)}, so the ether takes ${lost}.`,
    );
  },
};

/** Q5. */
function absorb(scene: QuickenedScene, kill: Kill<QuickenedSheet>, receiver: Quickened): void {
  const { victim, partners } = kill;
  const { permanent, temporary } = victim.sheet.quickening;
  scene.step('Q5', `The soul of ${victim.name} comes with it, and so does any that it carried.`);
  absorbTraits(scene, receiver, victim);

  const gain = { pool: 'permanent', amount: permanent, reason: 'beheading' };
  scene.ledger.transfer({ from: victim, to: receiver, ...gain });
  const sentences = [
    permanent > 0
      ? `${receiver.name} adds ${permanent} permanent Quickening and now has ${receiver.sheet.quickening.permanent}.`
      : `${victim.name} had no permanent Quickening to give.`,
    ...(temporary > 0
      ? [`The ether takes the ${temporary} temporary that ${victim.name} had left.`]
      : []),
  ];
  scene.step('Q5', sentences.join(' '));

  rollMemory(scene, receiver, permanent);
  replenish(scene, receiver);
  if (partners.length > 0) scene.ruling('Q6', 'Partners gain nothing and lose nothing.');
  signalKill(scene, kill);
}

function absorbTraits(scene: QuickenedScene, receiver: Quickened, victim: Quickened): void {
  const { sheet } = receiver;
  const learned: string[] = [];
  for (const group of ['abilities', 'hedgeMagic'] as const) {
    let room = MAX_TRAITS - Object.keys(sheet[group]).length;
    for (const [name, dots] of Object.entries(victim.sheet[group])) {
      const known = dotsIn(sheet[group], name);
      if (dots <= (known ?? 0) || (known === undefined && room-- <= 0)) continue;
      sheet[group] = withDots(sheet[group], name, dots);
      learned.push(`${formatTrait(name)} ${dots}`);
    }
  }
  const what = learned.length > 0 ? formatList(learned) : 'nothing new';
  scene.step('Q5', `${receiver.name} learns ${what} from ${victim.name}.`);
  if (totalDots(victim.sheet.numina) > 0) scene.step('Q5', 'Numina are not passed on.');
}

function rollMemory(scene: QuickenedScene, receiver: Quickened, absorbed: number): void {
  const { sheet, name } = receiver;
  if (absorbed < DIFFICULTY.easiest)
    scene.ruling('Q5', `The difficulty is never below ${DIFFICULTY.easiest}.`);
  const difficulty = clamp(absorbed, DIFFICULTY.easiest, DIFFICULTY.hardest);
  const dice = sheet.willpower.permanent;
  const roll = rollPool(scene, 'memory', { dice, difficulty });

  const losesMemory = roll.result <= 0 && sheet.memory > 0;
  if (losesMemory) sheet.memory -= 1;
  scene.step(
    'Q5',
    `${name} rolls Willpower ${dice} at difficulty ${difficulty} and gets ${describePool(roll)}. ` +
      `Memory ${losesMemory ? 'falls to' : 'stays at'} ${sheet.memory}.`,
  );
  if (losesMemory) reportMentalState(scene, receiver);
}

function replenish(scene: QuickenedScene, receiver: Quickened): void {
  const { quickening, willpower, health, thisScene } = receiver.sheet;
  const amount = Math.max(0, quickening.permanent - quickening.temporary);
  const refill = { pool: 'temporary', amount, reason: 'replenished' };
  scene.ledger.transfer({ from: 'source', to: receiver, ...refill });
  willpower.current = willpower.permanent;
  health.damage = 0;
  thisScene.unconscious = false;
  scene.step(
    'Q5',
    `${receiver.name} is healed, with ${quickening.temporary || 'no'} temporary Quickening and ${willpower.current} Willpower.`,
  );
}
