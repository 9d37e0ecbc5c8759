import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { metersInFeet } from '../../distances.js';
import { nameField } from '../../sheets/traits.js';
import { action, question } from './definers.js';
import { damageByPace, isDown } from './health.js';
import { costToUse, powerUseSchema, resolvePower, type PowerContext } from './power-effects.js';
import { burn, demandPower, hasLastAbility, hasPower } from './quickening.js';
import { LIMITS } from './sheet.js';
import { POWER_SLUGS, POWERS, type PowerSlug } from './tables/powers.js';

const USED_ELSEWHERE: Partial<Record<PowerSlug, string>> = {
  'sense-quickening': 'is always at work: ask the question "sense"',
  regeneration: 'is always at work: record the action "recover"',
  'heal-self': 'is used through "healSelf" in the action "recover"',
  'greater-healing': 'is used through the action "heal"',
};
const FOR_MORTALS: readonly PowerSlug[] = ['increased-healing', 'healing-touch'];
/** P6: the powers that a Backfire turns on their user: they do harm or raise an attribute. */
const REVERSIBLE: readonly PowerSlug[] = [
  'empower-weapon',
  'extraordinary-strength',
  'extraordinary-prowess',
  'extraordinary-endurance',
  'extraordinary-affinity',
  'mental-assault',
  'induce-pain',
  'speed-of-the-stag',
];

export const spend = action({
  rule: 'P10',
  summary:
    'Spends current Quickening on something else that the table allows, such as a Chi power.',
  input: z.strictObject({ points: z.int().min(1).max(LIMITS.quickening) }),
  perform(scene, actor, { points }) {
    const payment = { pool: 'current', amount: points, reason: 'spending' };
    scene.pay(actor, { rule: 'P10', field: 'points', ...payment });
    const { current } = actor.sheet.quickening;
    scene.step('P10', `${actor.name} spends ${points} current Quickening, and keeps ${current}.`);
  },
});

export const buyPower = action({
  rule: 'P10',
  summary: 'Buys a power with permanent Quickening. The Last is bought once for each ability.',
  input: z.strictObject({
    power: z.enum(POWER_SLUGS),
    ability: nameField.optional().describe('For The Last: what it is, such as hayoka.'),
  }),
  perform(scene, actor, { power, ability }) {
    const { sheet, name } = actor;
    const { lastAbilities } = sheet;
    const at = { rule: 'P10', field: 'ability' };
    const fits = (power === 'the-last') === (ability !== undefined);
    scene.demand(fits, at, 'Name an ability for The Last, and for no other power.');
    const bought = `${POWERS[power].name}${ability ? ` (${ability})` : ''}`;
    const owned = ability ? hasLastAbility(sheet, ability) : hasPower(sheet, power);
    const requirement = { rule: 'P10', field: 'power' };
    if (!scene.demand(!owned, requirement, `${name} has ${bought} already.`)) return;
    const room = !ability || lastAbilities.length < LIMITS.list;
    if (!scene.demand(room, at, `A sheet holds at most ${LIMITS.list} abilities.`)) return;

    const amount = POWERS[power].price;
    burn(scene, actor, { ...requirement, amount, reason: 'power' });
    if (!hasPower(sheet, power)) sheet.powers.push(power);
    if (ability) lastAbilities.push(ability);
    scene.step(
      'P10',
      `${name} buys ${bought} for ${amount} permanent Quickening, and keeps ${scene.holdings(actor)}.`,
    );
  },
});

export const usePower = action({
  rule: 'P10',
  summary:
    'Fuels a power with current Quickening. A passing bonus is an effect, and stays off the sheet.',
  input: powerUseSchema,
  others: { target: 'affected' },
  perform(scene, user, use, { target }) {
    const { power } = use;
    const { name, burns = 0, everyMinutes } = POWERS[power];
    const context = { scene, user, use, target };
    demandUsable(context);
    demandReach(context);

    const payment = { rule: 'P10', field: POWERS[power].unit ? 'units' : 'power', reason: power };
    const fuel = costToUse(use);
    scene.pay(user, { ...payment, pool: 'current', amount: fuel });
    burn(scene, user, { ...payment, amount: burns });
    const paid = `${burns > 0 ? `${burns} permanent and ` : ''}${fuel} current`;
    scene.step(
      'P10',
      `${user.name} spends ${paid} Quickening on ${name}, and keeps ${scene.holdings(user)}.`,
    );

    const { text, ruling, ...figures } = resolvePower(context);
    scene[ruling ? 'ruling' : 'step']('P10', text);
    if (everyMinutes) {
      const wait = formatCount(everyMinutes, 'minute');
      scene.step('P10', `${user.name} must wait ${wait} to use it again.`);
    }
    scene.effect({ type: 'power', character: user.id, power, target: target?.id, ...figures });
    noteBackfire(context);
  },
});

function demandUsable({ scene, user, use: { power, units } }: PowerContext): void {
  const { name, unit } = POWERS[power];
  const at = { rule: 'P10', field: 'power' };
  scene.demand(!USED_ELSEWHERE[power], at, `${name} ${USED_ELSEWHERE[power]}.`);
  demandPower(scene, user, power);
  scene.demand(!isDown(user.sheet), at, `${user.name} lies dead, and can use no power.`);
  const cause = `${name} is paid by the use, and takes no units.`;
  scene.demand(units === 1 || !!unit, { rule: 'P10', field: 'units' }, cause);
}

function demandReach({ scene, user, use, target }: PowerContext): void {
  const { power, distanceMeters = 0 } = use;
  const { name, rangeFeet } = POWERS[power];
  const at = { rule: 'P10', field: 'target' };
  scene.demand(target?.id !== user.id, at, 'The target must be someone else.');
  scene.demand(!target || rangeFeet !== undefined, at, `${name} takes no target.`);
  const mayTarget = !FOR_MORTALS.includes(power) || target?.kind !== 'immortal';
  scene.demand(mayTarget, at, `${name} helps only mortals.`);
  if (rangeFeet === undefined) return;
  const reach = rangeFeet === 0 ? 'needs a touch' : `reaches ${rangeFeet} feet`;
  const inRange = distanceMeters <= metersInFeet(rangeFeet);
  scene.demand(inRange, { rule: 'P10', field: 'distanceMeters' }, `${name} ${reach}.`);
}

function noteBackfire({ scene, user: { sheet, name, id }, use: { power } }: PowerContext): void {
  const { sdc, hitPoints } = damageByPace(sheet).lingering;
  if (sdc + hitPoints === 0 || !REVERSIBLE.includes(power)) return;
  scene.secretly(() => {
    scene.effect({ type: 'backfire', character: id, power });
    scene.ruling(
      'P6',
      `The Backfire has not healed, so the power works against ${name}: harm rebounds, and a bonus is a penalty.`,
    );
  });
}

export const cost = question({
  rule: 'P10',
  summary: 'What a power costs to buy and to use.',
  input: powerUseSchema.pick({ power: true, units: true, recall: true }),
  answer(scene, { sheet, name }, use) {
    const { name: power, price, burns = 0 } = POWERS[use.power];
    const current = costToUse(use);
    const owned = hasPower(sheet, use.power);
    const { quickening } = sheet;
    const parts = [burns > 0 && `${burns} permanent`, current > 0 && `${current} current`];
    const fuel = formatList(parts.filter((part) => part !== false));
    scene.step(
      'P10',
      `${power} costs ${price} permanent Quickening to buy, and ${fuel || 'none'} to use. ${name} ${owned ? 'has' : 'lacks'} it.`,
    );
    return {
      price,
      use: { permanent: burns, current },
      owned,
      canBuy: (!owned || use.power === 'the-last') && price <= quickening.permanent,
      canUse:
        owned && !isDown(sheet) && current <= quickening.current && burns <= quickening.permanent,
    };
  },
});
