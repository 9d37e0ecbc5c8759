import { sumBy } from 'es-toolkit/math';
import { z } from 'zod';
import { foldKey } from '../../../json/json-object.js';
import { formatList } from '../../../text/format.js';
import { formatDice } from '../../dice/storyteller-pool.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import { PAYMENT_NAMES, paymentFields, PAYMENTS } from '../world-of-darkness/dice.js';
import { INCAPACITATED, woundPenalty } from '../world-of-darkness/health.js';
import {
  rollTraits,
  traitRollFields,
  type TraitRollResult,
} from '../world-of-darkness/trait-roll.js';
import { action, question, type Quickened, type QuickenedScene } from './definers.js';
import { demandAwake, payWillpower } from './spending.js';
import { artifactDice, findTrait, knownTraits } from './traits.js';

const rule = 'Q11';

/** A roll of only these traits takes no effort of the body, so wounds do not hinder it. */
const TRAITS_OF_MIND = ['willpower', 'memory'];

const askedSchema = z.strictObject({ ...traitRollFields, insist: insistField });
const paymentsSchema = z.strictObject(paymentFields).partial();

export const roll = action({
  rule,
  summary:
    'Rolls one trait, or two together. A point of Willpower and a point of Quickening each buy a success.',
  beforeFirstDeath: true,
  input: askedSchema.extend(paymentsSchema.shape),
  describe: ({ traits }) => `rolls ${formatList(traits)}`,
  perform(scene, actor, input) {
    const result = rollFor(scene, actor, input, buySuccesses(scene, actor, input));
    scene.effect({ type: 'roll', character: actor.id, ...result });
  },
});

export const askRoll = question({
  rule,
  summary: 'Rolls one trait, or two together, and stores nothing. No success can be bought.',
  input: askedSchema,
  answer: (scene, actor, input) => rollFor(scene, actor, input, 0),
});

function rollFor(
  scene: QuickenedScene,
  actor: Quickened,
  { traits: names, difficulty, modifier = 0, insist }: z.infer<typeof askedSchema>,
  automatic: number,
): TraitRollResult {
  const { name: roller, sheet } = actor;
  const at = { rule, field: 'traits' };
  const known = knownTraits(sheet);
  for (const name of names) demandNoNearMiss(scene, { name, known, insist }, at);

  demandAwake(scene, actor);
  const hindered = names.some((name) => !TRAITS_OF_MIND.includes(foldKey(name)));
  const able = !hindered || sheet.health.damage < INCAPACITATED;
  scene.demand(able, { rule: 'Q7', field: 'type' }, `${roller} is Incapacitated, and cannot act.`);

  const granted = sumBy(names, (name) => artifactDice(sheet, name));
  if (granted > 0) scene.ruling('Q12', `${roller} gains ${formatDice(granted)} from an Artifact.`);
  return rollTraits(scene, {
    rule,
    roller,
    traits: names.map((name) => findTrait(sheet, name)),
    difficulty,
    modifier: modifier + granted,
    penalty: hindered ? woundPenalty(sheet.health) : 0,
    automatic,
  });
}

/** Q3: a success that was bought beforehand is used first, and is the turn's point of Quickening. */
function buySuccesses(
  scene: QuickenedScene,
  actor: Quickened,
  wanted: z.infer<typeof paymentsSchema>,
): number {
  const { thisScene } = actor.sheet;
  const prepaid = thisScene.successes ? 1 : 0;
  const paying = PAYMENTS.filter((one) => wanted[one] && !(one === 'quickening' && prepaid));
  if (thisScene.successes) {
    thisScene.successes -= 1;
    scene.ruling('Q3', `${actor.name} uses a success that Quickening has already bought.`);
  }
  if (paying.includes('willpower')) payWillpower(scene, actor, 1);
  if (paying.includes('quickening')) {
    const cost = { pool: 'temporary', amount: 1, reason: 'success' };
    scene.pay(actor, { ...cost, rule: 'Q3', field: 'quickening' });
  }
  if (paying.length > 0) {
    const points = formatList(paying.map((payment) => PAYMENT_NAMES[payment]));
    scene.step('Q3', `${actor.name} spends ${points}.`);
  }
  return prepaid + paying.length;
}
