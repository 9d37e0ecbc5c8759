import { describePool, rollPool } from '../../dice/storyteller-pool.js';
import type { Kill } from '../../kill.js';
import { listed } from '../../words.js';
import { dotsIn, totalDots, withDots } from '../../sheets/traits.js';
import { tellOfMind } from './memory.js';
import { signalKill } from './senses.js';
import type { QuickenedSheet } from './sheet.js';
import type { Quickened, QuickenedScene } from './definers.js';

const EASIEST = 2;
const HARDEST = 10;

/** Q5. */
export function absorb(
  scene: QuickenedScene,
  kill: Kill<QuickenedSheet>,
  receiver: Quickened,
): void {
  const { victim, partners } = kill;
  const { permanent, temporary } = victim.sheet.quickening;
  scene.step('Q5', `The soul of ${victim.name} comes with it, and so does any that it carried.`);
  learn(scene, receiver, victim);

  const gain = { pool: 'permanent', amount: permanent, reason: 'beheading' };
  scene.ledger.transfer({ from: victim, to: receiver, ...gain });
  scene.step(
    'Q5',
    `${receiver.name} adds ${permanent} permanent Quickening and now has ${receiver.sheet.quickening.permanent}. ` +
      `The ether takes the ${temporary} temporary that ${victim.name} had left.`,
  );

  holdOnToMemory(scene, receiver, permanent);
  replenish(scene, receiver);
  if (partners.length > 0) scene.ruling('Q6', 'Partners gain nothing and lose nothing.');
  signalKill(scene, kill);
}

function learn(scene: QuickenedScene, receiver: Quickened, victim: Quickened): void {
  const { sheet } = receiver;
  const learned: string[] = [];
  for (const group of ['abilities', 'hedgeMagic'] as const) {
    for (const [name, dots] of Object.entries(victim.sheet[group])) {
      if (dots <= (dotsIn(sheet[group], name) ?? 0)) continue;
      sheet[group] = withDots(sheet[group], name, dots);
      learned.push(`${name} ${dots}`);
    }
  }
  const what = learned.length > 0 ? listed(learned) : 'nothing new';
  scene.step('Q5', `${receiver.name} learns ${what} from ${victim.name}.`);
  if (totalDots(victim.sheet.numina) > 0) scene.step('Q5', 'Numina are not passed on.');
}

function holdOnToMemory(scene: QuickenedScene, receiver: Quickened, absorbed: number): void {
  const { sheet, name } = receiver;
  if (absorbed < EASIEST) scene.ruling('Q5', `The difficulty is never below ${EASIEST}.`);
  const difficulty = Math.min(Math.max(absorbed, EASIEST), HARDEST);
  const dice = sheet.willpower.permanent;
  const roll = rollPool(scene, 'memory', { dice, difficulty });

  const slips = roll.result <= 0 && sheet.memory > 0;
  if (slips) sheet.memory -= 1;
  scene.step(
    'Q5',
    `${name} rolls Willpower ${dice} at difficulty ${difficulty} and gets ${describePool(roll)}. ` +
      `Memory ${slips ? 'falls to' : 'stays at'} ${sheet.memory}.`,
  );
  if (slips) tellOfMind(scene, receiver);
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
    `${receiver.name} is healed, with ${quickening.temporary} temporary Quickening and ${willpower.current} Willpower.`,
  );
}
