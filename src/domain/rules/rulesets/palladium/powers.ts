import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { metersInFeet } from '../../distances.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import { nameField } from '../../sheets/traits.js';
import { action, question } from './definers.js';
import { isDown } from './health.js';
import { isBackfiring } from './modifiers.js';
import { resolvePower } from './power-effects.js';
import {
  costToUse,
  powerUseSchema,
  secondsToUse,
  secondsUntilUsable,
  type PowerContext,
} from './power-use.js';
import { burn, demandPower, describePools, hasLastAbility, hasPower } from './quickening.js';
import { LIMITS } from './sheet.js';
import { LAST_ABILITIES, POWER_SLUGS, POWERS, type PowerSlug } from './tables/powers.js';
import { formatDuration, passTime } from './time.js';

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
  describe: ({ points }) => `spends ${formatCount(points, 'point')} of Quickening`,
  perform(scene, actor, { points }) {
    const payment = { pool: 'current', amount: points, reason: 'spending' };
    scene.pay(actor, { rule: 'P10', field: 'points', ...payment });
    const { current } = actor.sheet.quickening;
    scene.step(
      'P10',
      `${actor.name} spends ${points} current Quickening, and keeps ${current || 'none'}.`,
    );
  },
});

export const buyPower = action({
  rule: 'P10',
  summary: 'Buys a power with permanent Quickening. The Last is bought once for each ability.',
  input: z.strictObject({
    power: z.enum(POWER_SLUGS),
    ability: nameField.optional().describe('For The Last: what it is, such as hayoka.'),
    insist: insistField,
  }),
  describe: ({ power }) => `buys ${POWERS[power].name}`,
  perform(scene, actor, { power, ability, insist }) {
    const { sheet, name } = actor;
    const { lastAbilities } = sheet;
    const at = { rule: 'P10', field: 'ability' };
    const fits = (power === 'the-last') === (ability !== undefined);
    scene.demand(fits, at, 'Name an ability for The Last, and for no other power.');
    const bought = `${POWERS[power].name}${ability ? ` (${ability})` : ''}`;
    const owned = ability ? hasLastAbility(sheet, ability) : hasPower(sheet, power);
    const requirement = { rule: 'P10', field: 'power' };
    if (!scene.demand(!owned, requirement, `${name} has ${bought} already.`)) return;
    const known = [...lastAbilities, ...LAST_ABILITIES.map((row) => row.ability.replace('-', ' '))];
    if (ability && !hasLastAbility({ lastAbilities: known }, ability))
      demandNoNearMiss(scene, { name: ability, known, insist }, at);
    const room = !ability || lastAbilities.length < LIMITS.list;
    if (!scene.demand(room, at, `A sheet holds at most ${LIMITS.list} abilities.`)) return;

    const amount = POWERS[power].price;
    burn(scene, actor, { ...requirement, amount, reason: 'power' });
    if (!hasPower(sheet, power)) sheet.powers.push(power);
    if (ability) lastAbilities.push(ability);
    scene.step(
      'P10',
      `${name} buys ${bought} for ${amount} permanent points, and keeps ${scene.holdings(actor)}.`,
    );
  },
});

export const usePower = action({
  rule: 'P10',
  summary:
    'Fuels a power with current Quickening. What lasts goes on the sheet, until its time is up.',
  input: powerUseSchema,
  others: { target: 'affected' },
  storytellerFields: ['skill', 'percent'],
  seconds: secondsToUse,
  describe: ({ power }) => `uses ${POWERS[power].name}`,
  perform(scene, user, use, { target }) {
    const { power } = use;
    const { name, burns = 0, everyMinutes } = POWERS[power];
    const context = { scene, user, use, target };
    passTime(scene, user, { seconds: secondsToUse(use) });
    demandUsable(context);
    demandReach(context);

    const payment = { rule: 'P10', field: POWERS[power].unit ? 'units' : 'power', reason: power };
    const fuel = costToUse(use);
    scene.pay(user, { ...payment, pool: 'current', amount: fuel });
    burn(scene, user, { ...payment, amount: burns });
    const paid = describePools({ permanent: burns, current: fuel });
    scene.step(
      'P10',
      `${user.name} spends ${paid} Quickening on ${name}, and keeps ${user.sheet.quickening.current || 'none'}.`,
    );

    const { text, ruling, ...figures } = resolvePower(context);
    scene[ruling ? 'ruling' : 'step']('P10', text);
    if (everyMinutes) {
      const wait = formatDuration(everyMinutes * 60);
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
  const wait = secondsUntilUsable(user.sheet, power);
  const early = `${user.name} must wait ${formatDuration(wait)} to use ${name} again.`;
  scene.demand(wait === 0, at, early);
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

function noteBackfire({ scene, user: { sheet, name, id }, use }: PowerContext): void {
  const { power } = use;
  const hardens = power === 'empower-weapon' && use.empower === 'sdc';
  if (!isBackfiring(sheet) || !REVERSIBLE.includes(power) || hardens) return;
  scene.secretly(() => {
    scene.effect({ type: 'backfire', character: id, power });
    scene.ruling('P6', `The Backfire has not healed, so the power works against ${name}.`);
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
    const fuel = describePools({ permanent: burns, current });
    const isReady = !isDown(sheet) && secondsUntilUsable(sheet, use.power) === 0;
    scene.step(
      'P10',
      `${power} costs ${price > 0 ? `${price} permanent` : 'no'} Quickening to buy, and ${fuel} Quickening to use. ${name} ${owned ? 'has' : 'lacks'} it.`,
    );
    return {
      price,
      use: { permanent: burns, current },
      owned,
      canBuy: (!owned || use.power === 'the-last') && price <= quickening.permanent,
      canUse: owned && isReady && current <= quickening.current && burns <= quickening.permanent,
    };
  },
});
