import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { nameField } from '../../sheets/traits.js';
import {
  circumstanceFields,
  luckField,
  prepareRoll,
  rollQuickening,
  type Circumstances,
} from './checks.js';
import { DAYS_PER_MONTH } from './rates.js';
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
    ...circumstanceFields,
    luck: luckField,
  }),
  storytellerFields: ['months'],
  describe: ({ weapon }) => `tries to bond the ${weapon}`,
  perform(scene, actor, { weapon, months, ...circumstances }) {
    prepareRoll(scene, actor, circumstances);
    if (actor.sheet.bondedWeapon) changeBond(scene, actor, weapon, circumstances);
    else tryFirstBond(scene, actor, weapon, circumstances, months);
  },
});

function tryFirstBond(
  scene: NightlifeScene,
  actor: Character,
  weapon: string,
  circumstances: Circumstances,
  trained?: number,
): void {
  const { name, sheet } = actor;
  const { trainingDays = 0 } = sheet;
  const at = { rule: 'N12', field: 'months' };
  const early = `${name} must train for ${formatCount(trainingDays, 'more day')}, unless the Storyteller states the months.`;
  scene.demand(trained !== undefined || trainingDays === 0, at, early);
  const needed = MONTHS_OF_TRAINING + sheet.failedBonds;
  const months = trained ?? needed;
  const cause = `${name} needs ${needed} months of training, and has had ${months || 'none'}.`;
  scene.demand(months >= needed, at, cause);
  const { passed, summary } = rollQuickening(scene, actor, 'bond', circumstances);
  if (passed) sheet.bondedWeapon = weapon;
  sheet.failedBonds = passed ? 0 : Math.min(sheet.failedBonds + 1, MAX_FAILED_BONDS);
  if (passed) delete sheet.trainingDays;
  else sheet.trainingDays = DAYS_PER_MONTH;
  const outcome = passed ? `the ${weapon} is bonded` : 'the next try needs 1 month more';
  scene.step(
    'N12',
    `After ${formatCount(months, 'month')} of training, ${name} ${summary}: ${outcome}.`,
  );
}

function changeBond(
  scene: NightlifeScene,
  actor: Character,
  weapon: string,
  circumstances: Circumstances,
): void {
  const { name, sheet } = actor;
  const { passed, summary } = rollQuickening(scene, actor, 'bond', circumstances);
  const amount = passed ? 0 : Math.floor(sheet.quickening.max / 4);
  scene.pay(actor, { rule: 'N12', pool: 'max', amount, reason: 'new-bond' });
  sheet.bondedWeapon = weapon;
  const price =
    amount === 0
      ? 'it costs nothing'
      : `maximum Quickening falls by ${amount} to ${sheet.quickening.max}`;
  scene.ruling('N12', `Giving up the old bond for the ${weapon}, ${name} ${summary}: ${price}.`);
}
