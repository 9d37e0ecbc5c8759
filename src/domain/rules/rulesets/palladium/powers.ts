import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import type { Actor } from '../../actor.js';
import { metersInFeet } from '../../distances.js';
import { nameField } from '../../sheets/traits.js';
import { action, type Character, type PalladiumScene } from './definers.js';
import { damageByPace, isDown } from './health.js';
import { costToUse, powerUseSchema, resolvePower, type PowerUse } from './power-effects.js';
import { burn, demandPower, hasLastAbility, hasPower } from './quickening.js';
import { LIMITS, type PalladiumSheet } from './sheet.js';
import { POWER_SLUGS, POWERS, type PowerSlug } from './tables/powers.js';

const USED_ELSEWHERE: Partial<Record<PowerSlug, string>> = {
  'sense-quickening': 'is always at work: ask the question "sense"',
  regeneration: 'is always at work: record the action "recover"',
  'heal-self': 'is used through "healSelf" in the action "recover"',
  'greater-healing': 'is used through the action "heal"',
};
const FOR_MORTALS: readonly PowerSlug[] = ['increased-healing', 'healing-touch'];
/** P6: the powers that a Backfire turns on their user, because they do harm or raise an attribute. */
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
    const cost = { pool: 'current', amount: points, reason: 'spending' };
    scene.pay(actor, { rule: 'P10', field: 'points', ...cost });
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
    if (!scene.demand(!owned, { rule: 'P10', field: 'power' }, `${name} has ${bought} already.`))
      return;
    const room = !ability || lastAbilities.length < LIMITS.list;
    if (!scene.demand(room, at, `A sheet holds at most ${LIMITS.list} abilities.`)) return;

    const amount = POWERS[power].price;
    burn(scene, actor, { rule: 'P10', field: 'power', amount, reason: 'power' });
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
    demandUsable(scene, user, use);
    demandReach(scene, user, use, target);

    const cost = { rule: 'P10', field: POWERS[power].unit ? 'units' : 'power', reason: power };
    const fuel = costToUse(use);
    scene.pay(user, { ...cost, pool: 'current', amount: fuel });
    burn(scene, user, { ...cost, amount: burns });
    const paid = `${burns > 0 ? `${burns} permanent and ` : ''}${fuel} current`;
    scene.step(
      'P10',
      `${user.name} spends ${paid} Quickening on ${name}, and keeps ${scene.holdings(user)}.`,
    );

    const { text, ruling, ...figures } = resolvePower({ scene, user, use, target });
    scene[ruling ? 'ruling' : 'step']('P10', text);
    if (everyMinutes) {
      const wait = formatCount(everyMinutes, 'minute');
      scene.step('P10', `${user.name} must wait ${wait} to use it again.`);
    }
    scene.effect({ type: 'power', character: user.id, power, target: target?.id, ...figures });
    noteBackfire(scene, user, power);
  },
});

function demandUsable(scene: PalladiumScene, user: Character, { power, units }: PowerUse): void {
  const { name, unit } = POWERS[power];
  const at = { rule: 'P10', field: 'power' };
  scene.demand(!USED_ELSEWHERE[power], at, `${name} ${USED_ELSEWHERE[power]}.`);
  demandPower(scene, user, power);
  scene.demand(!isDown(user.sheet), at, `${user.name} lies dead, and can use no power.`);
  const cause = `${name} is paid by the use, and takes no units.`;
  scene.demand(units === 1 || !!unit, { rule: 'P10', field: 'units' }, cause);
}

function demandReach(
  scene: PalladiumScene,
  user: Character,
  { power, distanceMeters = 0 }: PowerUse,
  target?: Actor<PalladiumSheet>,
): void {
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

function noteBackfire(
  scene: PalladiumScene,
  { sheet, name, id }: Character,
  power: PowerSlug,
): void {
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
