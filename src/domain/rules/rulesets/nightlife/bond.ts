import { z } from 'zod';
import { nameField } from '../../sheets/traits.js';
import { rollCheck } from './quickening.js';
import { action, MAX_FAILED_BONDS, type Character, type NightlifeScene } from './sheet.js';

const MONTHS_OF_TRAINING = 6;

export const bondSword = action({
  rule: 'N12',
  summary:
    'Tries for a first bond after training, or moves the bond to another weapon at the risk of a quarter of maximum Quickening.',
  input: z.strictObject({
    weapon: nameField.default('sword'),
    months: z
      .int()
      .min(0)
      .max(100_000)
      .optional()
      .describe('All the training so far, for a first bond. If left out, just enough.'),
  }),
  perform(scene, actor, { weapon, months }) {
    if (actor.sheet.bondedWeapon) changeBond(scene, actor, weapon);
    else tryFirstBond(scene, actor, weapon, months);
  },
});

function tryFirstBond(
  scene: NightlifeScene,
  { name, sheet }: Character,
  weapon: string,
  trained?: number,
): void {
  const needed = MONTHS_OF_TRAINING + sheet.failedBonds;
  const months = trained ?? needed;
  const cause = `${name} needs ${needed} months of training, and has had ${months}.`;
  scene.demand(months >= needed, { rule: 'N12', field: 'months' }, cause);
  const { passed, summary } = rollCheck(scene, 'bond', sheet.quickening.current);
  if (passed) sheet.bondedWeapon = weapon;
  sheet.failedBonds = passed ? 0 : Math.min(sheet.failedBonds + 1, MAX_FAILED_BONDS);
  const outcome = passed ? `the ${weapon} is bonded` : 'the next try needs 1 month more';
  scene.step('N12', `After ${months} months of training, ${name} ${summary}: ${outcome}.`);
}

function changeBond(scene: NightlifeScene, actor: Character, weapon: string): void {
  const { name, sheet } = actor;
  const { passed, summary } = rollCheck(scene, 'bond', sheet.quickening.current);
  const amount = passed ? 0 : Math.floor(sheet.quickening.max / 4);
  scene.pay(actor, { rule: 'N12', pool: 'max', amount, reason: 'new-bond' });
  sheet.bondedWeapon = weapon;
  const price = passed
    ? 'it costs nothing'
    : `maximum Quickening falls by ${amount} to ${sheet.quickening.max}`;
  scene.ruling('N12', `Giving up the old bond for the ${weapon}, ${name} ${summary}: ${price}.`);
}
