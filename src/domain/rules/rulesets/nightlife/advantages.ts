import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { luckField, prepareRoll, rollWill } from './checks.js';
import {
  action,
  holyGroundField,
  MAX_ABILITY,
  scarredAbilityField,
  type NightlifeSheet,
} from './sheet.js';
import {
  ADVANTAGES,
  DISADVANTAGES,
  nameAbility,
  SCAR_LOSS,
  type Ability,
  type Disadvantage,
} from './tables.js';

export const advantageField = z.enum(keysOf(ADVANTAGES));
export const disadvantageField = z.enum(keysOf(DISADVANTAGES));

export function buyOffCost(disadvantage: Disadvantage): number {
  return 2 * DISADVANTAGES[disadvantage].points;
}

export function socialPenalty({ disadvantages, bodyScar }: NightlifeSheet): number {
  const body = disadvantages.includes('body-scar') && bodyScar?.shows ? 20 : 0;
  return body + (disadvantages.includes('neck-scar') ? 5 : 0);
}

function findScarredAbility(
  disadvantage: Disadvantage,
  { bodyScar }: NightlifeSheet,
): Ability | undefined {
  if (disadvantage === 'neck-scar') return 'attractiveness';
  return disadvantage === 'body-scar' ? bodyScar?.ability : undefined;
}

export const buyAdvantage = action({
  rule: 'N14',
  summary: 'Buys an advantage with maximum Quickening.',
  input: z.strictObject({ advantage: advantageField }),
  describe: ({ advantage }) => `buys ${ADVANTAGES[advantage].name}`,
  perform(scene, actor, { advantage }) {
    const { name, sheet } = actor;
    const { name: bought, points } = ADVANTAGES[advantage];
    const at = { rule: 'N14', field: 'advantage' };
    const isNew = !sheet.advantages.includes(advantage);
    if (!scene.demand(isNew, at, `${name} has ${bought} already.`)) return;
    scene.pay(actor, { ...at, pool: 'max', amount: points, reason: 'advantage' });
    sheet.advantages.push(advantage);
    scene.step(
      'N14',
      `${name} buys ${bought}: maximum Quickening falls by ${points} to ${sheet.quickening.max || 'nothing'}.`,
    );
  },
});

export const takeDisadvantage = action({
  rule: 'N14',
  summary: 'Takes a disadvantage, which adds to maximum Quickening.',
  input: z.strictObject({
    disadvantage: disadvantageField,
    ability: scarredAbilityField
      .optional()
      .describe('For Body Scar, which needs it: what it lowers.'),
    shows: z.boolean().default(false).describe('For Body Scar: whether people can see it.'),
  }),
  storyteller: 'only',
  describe: ({ disadvantage }) => `takes ${DISADVANTAGES[disadvantage].name}`,
  perform(scene, actor, { disadvantage, ability, shows }) {
    const { name, sheet } = actor;
    const { name: taken, points } = DISADVANTAGES[disadvantage];
    const at = { rule: 'N14', field: 'disadvantage' };
    const isNew = !sheet.disadvantages.includes(disadvantage);
    if (!scene.demand(isNew, at, `${name} has ${taken} already.`)) return;
    if (disadvantage === 'body-scar') {
      const cause = 'Name the ability that the scar lowers.';
      scene.demand(ability !== undefined, { ...at, field: 'ability' }, cause);
      sheet.bodyScar = ability ? { ability, shows } : null;
    }
    const gain = { pool: 'max', amount: points, reason: 'disadvantage' };
    scene.ledger.transfer({ from: 'source', to: actor, ...gain });
    sheet.disadvantages.push(disadvantage);
    scene.step(
      'N14',
      `${name} takes ${taken}: maximum Quickening rises by ${points} to ${sheet.quickening.max}.`,
    );

    const scarred = findScarredAbility(disadvantage, sheet);
    if (!scarred) return;
    const score = sheet.abilities[scarred];
    const cause = `The scar takes ${SCAR_LOSS} ${nameAbility(scarred)}, and ${name} has only ${score}.`;
    scene.demand(score > SCAR_LOSS, at, cause);
    sheet.abilities[scarred] = Math.max(1, score - SCAR_LOSS);
    scene.step('N14', `The scar lowers ${nameAbility(scarred)} to ${sheet.abilities[scarred]}.`);
  },
});

export const buyOffDisadvantage = action({
  rule: 'N14',
  summary: 'Gets rid of a disadvantage, for twice the maximum Quickening that it added.',
  input: z.strictObject({ disadvantage: disadvantageField }),
  describe: ({ disadvantage }) => `buys off ${DISADVANTAGES[disadvantage].name}`,
  perform(scene, actor, { disadvantage }) {
    const { name, sheet } = actor;
    const { name: removed } = DISADVANTAGES[disadvantage];
    const at = { rule: 'N14', field: 'disadvantage' };
    const hasIt = sheet.disadvantages.includes(disadvantage);
    if (!scene.demand(hasIt, at, `${name} does not have ${removed}.`)) return;
    const amount = buyOffCost(disadvantage);
    scene.pay(actor, { ...at, pool: 'max', amount, reason: 'bought-off' });
    sheet.disadvantages = sheet.disadvantages.filter((other) => other !== disadvantage);
    scene.step(
      'N14',
      `${name} buys off ${removed}: maximum Quickening falls by ${amount} to ${sheet.quickening.max || 'nothing'}.`,
    );

    const scarred = findScarredAbility(disadvantage, sheet);
    if (!scarred) return;
    if (disadvantage === 'body-scar') sheet.bodyScar = null;
    sheet.abilities[scarred] = Math.min(MAX_ABILITY, sheet.abilities[scarred] + SCAR_LOSS);
    scene.ruling(
      'N14',
      `With the scar gone, ${nameAbility(scarred)} returns to ${sheet.abilities[scarred]}.`,
    );
  },
});

export const resistAddiction = action({
  rule: 'N14',
  summary: 'Makes the Will save that keeps an addict from attacking another immortal.',
  input: z.strictObject({ luck: luckField, onHolyGround: holyGroundField }),
  describe: () => 'fights the urge to attack',
  perform(scene, actor, input) {
    const { id, name, sheet } = actor;
    const addicted = sheet.disadvantages.includes('addicted-to-quickening');
    if (!scene.demand(addicted, { rule: 'N14' }, `${name} is not Addicted to Quickening.`)) return;
    prepareRoll(scene, actor, input);
    const { passed, summary } = rollWill(scene, actor, input.luck);
    scene.effect({ type: 'check', character: id, passed });
    const outcome = passed ? 'holds back' : 'attacks';
    scene.ruling('N14', `For Will, ${name} ${summary}, and so ${outcome}.`);
  },
});
