import { upperFirst } from 'es-toolkit/string';
import { z } from 'zod';
import { findKey } from '../../../json/json-object.js';
import { formatList } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { formatDice } from '../../dice/storyteller-pool.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import type { Traits } from '../../sheets/traits.js';
import { PAYMENT_NAMES, paymentFields, PAYMENTS } from '../world-of-darkness/dice.js';
import { woundPenalty } from '../world-of-darkness/health.js';
import {
  rollTraits,
  traitRollFields,
  type RatedTrait,
  type TraitRollResult,
} from '../world-of-darkness/trait-roll.js';
import { demandAwake, willpowerLeft } from './counters.js';
import { action, question, type Character, type GatheringScene } from './definers.js';
import { describeHealth, INCAPACITATED } from './health.js';
import { powersForTraits, QUICKENING } from './proficiencies.js';
import { demandImmortal, payFor } from './quickening.js';
import { groupRatings, GROUPS, knownNames } from './traits.js';

const rule = 'G16';
const SWORD = 'Sword';

const rollSchema = z.strictObject({ ...traitRollFields, insist: insistField });

export const rollQuestion = question({
  rule,
  summary: 'Rolls one trait, or the sum of two, with no record and nothing spent.',
  input: rollSchema,
  answer: (scene, actor, input) => makeRoll(scene, actor, input, 0),
});

export const rollAction = action({
  rule,
  summary:
    'Rolls one trait, or the sum of two. A point of Willpower and one of Quickening can each buy a success.',
  beforeFirstDeath: true,
  input: rollSchema.extend(z.object(paymentFields).partial().shape),
  describe: ({ traits }) => `rolls ${formatList(traits)}`,
  perform(scene, actor, input) {
    const payments = PAYMENTS.filter((payment) => input[payment]);
    if (input.quickening) demandImmortal(scene, actor, rule);
    if (input.willpower) spendWillpower(scene, actor);
    const amount = Number(!!input.quickening && isImmortal(actor));
    payFor(scene, actor, { rule, field: 'quickening', amount, reason: 'success' }, () => {
      const points = formatList(payments.map((payment) => PAYMENT_NAMES[payment]));
      if (points) scene.ruling(rule, `${actor.name} spends ${points}.`);
      const result = makeRoll(scene, actor, input, payments.length);
      scene.effect({ type: 'roll', character: actor.id, ...result });
    });
  },
});

export function spendWillpower(scene: GatheringScene, { name, sheet }: Character): void {
  const cause = `${name} has no Willpower left to spend.`;
  if (!scene.demand(willpowerLeft(sheet) > 0, { rule, field: 'willpower' }, cause)) return;
  sheet.willpowerSpent = (sheet.willpowerSpent ?? 0) + 1;
}

function makeRoll(
  scene: GatheringScene,
  actor: Character,
  { traits: names, difficulty, modifier = 0, insist }: z.infer<typeof rollSchema>,
  automatic: number,
): TraitRollResult {
  const { name, sheet } = actor;
  demandAwake(scene, actor);
  const helpless = `${name} is ${describeHealth(sheet.health)}, and can roll nothing.`;
  scene.demand(sheet.health.damage < INCAPACITATED, { rule, field: 'traits' }, helpless);
  const traits = names.map((trait, at) => rateTrait(scene, actor, trait, insist, `traits/${at}`));

  const powers = powersForTraits(sheet, isImmortal(actor) ? names : []);
  if (powers.dice > 0) {
    scene.ruling(
      'G15',
      `${name} gains ${formatDice(powers.dice)} from ${formatList(powers.names)}.`,
    );
  }
  // In the host system, wounds take no dice from a roll of Willpower alone.
  const penalty = traits.every((trait) => trait.name === 'Willpower')
    ? 0
    : woundPenalty(sheet.health);
  const roll = { rule, roller: name, traits, difficulty, penalty, automatic };
  return rollTraits(scene, { ...roll, modifier: modifier + powers.dice });
}

/** Finds a trait in any group. "Sword" is the best sword, and an unknown name is untrained. */
function rateTrait(
  scene: GatheringScene,
  { sheet }: Character,
  name: string,
  insist: boolean | undefined,
  field: string,
): RatedTrait {
  const special = {
    [QUICKENING]: sheet.quickening.permanent,
    [SWORD]: Math.max(0, ...sheet.swords.map(({ rating }) => rating)),
  };
  const groups: Traits[] = [special, ...GROUPS.map((group) => groupRatings(sheet, group))];
  for (const ratings of groups) {
    const key = findKey(ratings, name);
    if (key !== undefined) return { name: upperFirst(key), dots: ratings[key] ?? 0 };
  }
  const known = [...Object.keys(special), ...GROUPS.flatMap((group) => knownNames(sheet, group))];
  demandNoNearMiss(scene, { name, known, insist }, { rule, field });
  return { name: upperFirst(name), dots: 0 };
}
