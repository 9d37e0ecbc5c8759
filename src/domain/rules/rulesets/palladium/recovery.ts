import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { formatList } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { isImmortal, type Actor } from '../../actor.js';
import { action, question, type Character, type PalladiumScene } from './definers.js';
import {
  applyDamage,
  damageTaken,
  damageThreshold,
  describeHealth,
  healFully,
  isDown,
  minutesUntil,
  trackDeathAndRevival,
  wouldDestroy,
} from './health.js';
import { nameLimb, regrow } from './limbs.js';
import { burn, demandPower } from './quickening.js';
import { LIMITS, upTo, type PalladiumSheet } from './sheet.js';
import { DAMAGE_TYPES, LIMBS } from './tables/health.js';
import { GREATER_HEALING_COST, POWERS } from './tables/powers.js';
import { formatDuration, rest, SECONDS_PER_QUICKENING } from './time.js';

const MAX_TIME = 1_000_000;

const healSelfField = upTo(20)
  .default(0)
  .describe('Current points put into Heal Self. Each halves the time that healing takes.');

export const recover = action({
  rule: 'P8',
  summary: 'Time passes: wounds close, the fallen revive, and current Quickening returns.',
  input: z.strictObject({
    hours: upTo(MAX_TIME).default(0),
    minutes: upTo(MAX_TIME).default(0),
    healSelf: healSelfField,
  }),
  seconds: (input) => toSeconds(input),
  describe: () => 'rests',
  perform(scene, actor, input) {
    const seconds = toSeconds(input);
    const at = { rule: 'P8', field: 'hours' };
    scene.demand(seconds > 0, at, 'State the hours or minutes that pass.');
    if (input.healSelf > 0) payForHealSelf(scene, actor, input.healSelf);
    scene.step('P8', `${actor.name} rests for ${formatDuration(seconds)}.`);
    // Brief rests in a row count on from each other, so that their remainders are not lost.
    const from = Math.max(0, (actor.secondsAhead ?? 0) - seconds);
    rest(scene, actor, { from, seconds }, input.healSelf);
  },
});

function toSeconds({ hours, minutes }: { hours: number; minutes: number }): number {
  return (hours * 60 + minutes) * 60;
}

export const heal = action({
  rule: 'P10',
  summary: `Greater Healing: ${GREATER_HEALING_COST} permanent points regrow a limb, or close every wound at once.`,
  input: z.strictObject({
    limb: z.enum(LIMBS).optional().describe('The limb to regrow. If left out, damage is healed.'),
    donor: characterField.optional().describe('Another immortal who gives points.'),
    donated: z
      .int()
      .min(1)
      .max(GREATER_HEALING_COST)
      .optional()
      .describe('How many the donor gives; all, if left out.'),
  }),
  others: { donor: 'willing' },
  describe: ({ limb }) => (limb ? 'regrows a limb' : 'closes every wound'),
  perform(scene, actor, { limb, donated }, { donor }) {
    const { sheet, name } = actor;
    const { wounds } = sheet;
    demandPower(scene, actor, 'greater-healing', 'type');
    scene.demand(
      limb ? wounds.lostLimbs.includes(limb) : damageTaken(sheet) > 0,
      { rule: 'P10', field: 'limb' },
      limb ? `${name} has not lost that limb.` : `${name} has no damage to heal.`,
    );
    const given = takeDonation(scene, actor, donor, donated);
    const amount = GREATER_HEALING_COST - given;
    burn(scene, actor, { rule: 'P10', field: 'donor', amount, reason: 'greater-healing' });

    const paid = amount > 0 ? `${name} burns ${amount} permanent Quickening and` : name;
    if (limb) {
      wounds.lostLimbs = regrow(wounds.lostLimbs, limb);
      scene.step('P10', `${paid} regrows the ${nameLimb(limb)}.`);
      return;
    }
    trackDeathAndRevival(scene, actor, () => {
      healFully(sheet);
      scene.ruling('P10', `${paid} is whole at once, with ${describeHealth(sheet)}.`);
    });
  },
});

function payForHealSelf(scene: PalladiumScene, actor: Character, points: number): void {
  const at = { rule: 'P10', field: 'healSelf' };
  demandPower(scene, actor, 'heal-self', at.field);
  scene.demand(!isDown(actor.sheet), at, `${actor.name} must be conscious to use Heal Self.`);
  const amount = points * POWERS['heal-self'].fuel;
  scene.pay(actor, { ...at, pool: 'current', amount, reason: 'heal-self' });
  scene.step(
    'P10',
    `${actor.name} puts ${amount} current Quickening into Heal Self, and heals ${2 ** points} times as fast.`,
  );
}

function takeDonation(
  scene: PalladiumScene,
  patient: Character,
  donor: Actor<PalladiumSheet> | undefined,
  donated?: number,
): number {
  if (!donor && donated === undefined) return 0;
  const at = { rule: 'P10', field: 'donor' };
  if (!donor || !isImmortal(donor) || donor.id === patient.id) {
    scene.demand(false, at, 'The donor must be another immortal.');
    return 0;
  }
  const amount = donated ?? GREATER_HEALING_COST;
  burn(scene, donor, { ...at, amount, reason: 'greater-healing' });
  scene.step('P10', `${donor.name} gives up ${amount} permanent Quickening for ${patient.name}.`);
  return amount;
}

export const healing = question({
  rule: 'P8',
  summary: 'How long the wounds on the sheet take to heal, with any further damage.',
  input: z.strictObject({
    damage: upTo(LIMITS.damage).default(0),
    source: z.enum(keysOf(DAMAGE_TYPES)).default('physical'),
    healSelf: healSelfField,
  }),
  answer(scene, actor, { damage, source, healSelf }) {
    const { sheet, name } = actor;
    scene.demand(isImmortal(actor), { rule: 'P8' }, `${name} is not immortal.`);
    if (wouldDestroy(sheet, damage)) {
      const bears = `The body of ${name} bears ${damageThreshold(sheet)} damage`;
      scene.step('P7', `${bears}, so that would be a final death.`);
      return { destroyed: true, minutes: null, minutesToRevive: null, minutesToRefill: null };
    }
    applyDamage(sheet, damage, DAMAGE_TYPES[source].pace);
    if (healSelf > 0) payForHealSelf(scene, actor, healSelf);
    const minutesToRevive = minutesUntil(sheet, healSelf, (healed) => !isDown(healed));
    const minutes = minutesUntil(sheet, healSelf, (healed) => damageTaken(healed) <= 0);
    const { permanent, current } = sheet.quickening;
    const minutesToRefill = ((permanent - current) * SECONDS_PER_QUICKENING) / 60;

    if (minutesToRevive > 0)
      scene.ruling('P8', `${name} comes back to life in ${formatDuration(minutesToRevive * 60)}.`);
    const needs = formatList([
      ...(minutes > 0 ? [`${formatDuration(minutes * 60)} to heal`] : []),
      ...(minutesToRefill > 0
        ? [`${formatDuration(minutesToRefill * 60)} to regain all current Quickening`]
        : []),
    ]);
    scene.step('P8', `${name} needs ${needs || 'no rest'}.`);
    if (sheet.wounds.lostLimbs.length > 0) scene.step('P8', 'A lost limb does not grow back.');
    return { destroyed: false, minutes, minutesToRevive, minutesToRefill };
  },
});
