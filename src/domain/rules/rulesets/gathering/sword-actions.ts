import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { payExperience } from '../../common/experience.js';
import { describePool, rollPool } from '../../dice/storyteller-pool.js';
import { nameField } from '../../sheets/traits.js';
import { action, type Character, type GatheringScene } from './definers.js';
import { dropExcessPoints, formatHeld, freeRoom, givePoints, payFor } from './quickening.js';
import { damageBonusField, dotsField, type Sword } from './sheet.js';
import {
  changeStored,
  demandSword,
  findSword,
  freeSwordDots,
  maxCapacity,
  meleeDots,
  swordField,
  swordLabel,
  takesProficiencies,
  weakenIfEmptied,
} from './swords.js';
import { capacityCost, DIFFICULTY, MAX_DOTS, MAX_SWORDS, type CapacityCost } from './tables.js';

const CAPACITY = { rule: 'G5', field: 'capacity' };

export const bondSword = action({
  rule: 'G5',
  summary:
    'Buys capacity for a sword, taking it up first if it is new. The first point costs a permanent Quickening, and each further one 5 × the capacity in experience.',
  input: z.strictObject({
    sword: nameField.describe('The name of a sword on the sheet, or of a new one.'),
    capacity: dotsField
      .optional()
      .describe('The capacity to reach: one more than now if left out, or 0 only to take it up.'),
    damageBonus: damageBonusField,
  }),
  perform(scene, actor, { sword: name, capacity, damageBonus }) {
    const known = findSword(actor.sheet, name);
    const sword = known ?? addSword(scene, actor, name);
    if (!sword) return;
    if (damageBonus !== undefined) sword.damageBonus = damageBonus;

    const wanted = capacity ?? sword.capacity + 1;
    const already = `The capacity of ${swordLabel(sword)} is already ${sword.capacity}.`;
    scene.demand(!known || wanted > sword.capacity, CAPACITY, already);
    const max = maxCapacity(sword);
    const tooHigh = `The rating of ${swordLabel(sword)} allows at most ${max}.`;
    scene.demand(wanted <= max, CAPACITY, tooHigh);
    buyCapacity(scene, actor, sword, Math.min(wanted, max));
  },
});

export function describeCost({ permanent, experience }: CapacityCost): string {
  const parts = [];
  if (permanent > 0) parts.push(`${permanent} permanent Quickening`);
  if (experience > 0) parts.push(`${experience} experience`);
  return formatList(parts) || 'nothing';
}

function addSword(scene: GatheringScene, actor: Character, name: string): Sword | undefined {
  const { swords } = actor.sheet;
  const cause = `${actor.name} already has ${MAX_SWORDS} swords, and must lose one first.`;
  if (!scene.demand(swords.length < MAX_SWORDS, { rule: 'G4', field: 'sword' }, cause)) return;

  const melee = meleeDots(actor.sheet);
  const sword = { name, rating: Math.min(melee, freeSwordDots(swords)), capacity: 0, stored: 0 };
  swords.push(sword);
  scene.step('G5', `${actor.name} takes up ${swordLabel(sword)}, at a rating of ${sword.rating}.`);
  if (sword.rating < melee) {
    scene.ruling('G5', `That is below Melee ${melee}, as ratings total at most ${MAX_DOTS}.`);
  }
  return sword;
}

function buyCapacity(scene: GatheringScene, actor: Character, sword: Sword, to: number): void {
  if (to <= sword.capacity) return;
  const cost = capacityCost(sword.capacity, to);
  scene.pay(actor, { ...CAPACITY, pool: 'permanent', amount: cost.permanent, reason: 'bonding' });
  payExperience(scene, actor, cost.experience, CAPACITY);
  sword.capacity = to;
  const ready = takesProficiencies(sword) ? 'enough' : 'too little';
  scene.step(
    'G5',
    `${actor.name} pays ${describeCost(cost)}, and ${swordLabel(sword)} can now store ${to}: ${ready} for Proficiencies.`,
  );
  dropExcessPoints(scene, actor);
}

export const drawFromSword = action({
  rule: 'G4',
  summary: 'Takes a round and a Sword roll to draw stored points back: one for each success.',
  input: z.strictObject({
    sword: swordField,
    points: dotsField.min(1).optional().describe('The most to draw. An emptied sword loses a dot.'),
  }),
  perform(scene, actor, { sword: name, points = Infinity }) {
    const sword = demandSword(scene, actor, name);
    if (!sword) return;
    const cause = `Nothing is stored in ${swordLabel(sword)}.`;
    if (!scene.demand(sword.stored > 0, { rule: 'G4', field: 'sword' }, cause)) return;

    const roll = rollPool(scene, 'draw', { dice: sword.rating, difficulty: DIFFICULTY.usual });
    scene.step(
      'G4',
      `${actor.name} spends a round on ${swordLabel(sword)}, rolls Sword ${sword.rating} and gets ${describePool(roll)}.`,
    );
    if (roll.result < 0) {
      const amount = Math.min(roll.faces.filter((face) => face === 1).length, sword.stored);
      changeStored(scene, actor, sword, { from: actor, to: 'ether', amount, reason: 'botch' });
      scene.step('G4', `The ether takes ${formatCount(amount, 'point')}, leaving ${sword.stored}.`);
    } else {
      const offered = Math.min(roll.result, points, sword.stored);
      if (offered > freeRoom(actor.sheet)) {
        scene.ruling('G3', 'Points that would pass the limit stay in the sword.');
      }
      const amount = givePoints(scene, actor, { from: 'source', amount: offered, reason: 'drawn' });
      changeStored(scene, actor, sword, { from: actor, to: 'spent', amount, reason: 'drawn' });
      scene.step(
        'G4',
        `${actor.name} draws ${amount}, leaves ${sword.stored} stored, and has ${formatHeld(actor.sheet)}.`,
      );
    }
    weakenIfEmptied(scene, sword);
  },
});

export const storeInSword = action({
  rule: 'G4',
  summary: 'Puts temporary points into a sword, up to its capacity.',
  input: z.strictObject({ sword: swordField, points: dotsField.min(1) }),
  perform(scene, actor, { sword: name, points }) {
    const sword = demandSword(scene, actor, name);
    if (!sword) return;
    const room = Math.max(0, sword.capacity - sword.stored);
    const cause = `There is room for ${formatCount(room, 'point')} in ${swordLabel(sword)}.`;
    scene.demand(points <= room, { rule: 'G4', field: 'points' }, cause);

    const moved = { amount: Math.min(points, room), reason: 'stored' };
    payFor(scene, actor, { rule: 'G4', ...moved }, () => {
      changeStored(scene, actor, sword, { from: 'source', to: actor, ...moved });
      scene.ruling(
        'G4',
        `${actor.name} puts ${formatCount(moved.amount, 'point')} into ${swordLabel(sword)}, with no roll. It now stores ${sword.stored} of ${sword.capacity}.`,
      );
    });
  },
});

export const moveSwordDots = action({
  rule: 'G4',
  summary: 'Moves dots from this sword to the other. It cannot fall below Melee that way.',
  input: z.strictObject({ sword: swordField, dots: dotsField.min(1).default(1) }),
  perform(scene, actor, { sword: name, dots }) {
    const sword = demandSword(scene, actor, name);
    if (!sword) return;
    const other = actor.sheet.swords.find((each) => each !== sword);
    scene.demand(!!other, { rule: 'G4', field: 'sword' }, `${actor.name} has only one sword.`);
    if (!other) return;

    const spare = Math.max(0, sword.rating - meleeDots(actor.sheet));
    const cause = `Only dots above Melee can move, and ${swordLabel(sword)} has ${spare}.`;
    scene.demand(dots <= spare, { rule: 'G4', field: 'dots' }, cause);
    const moved = Math.min(dots, spare);
    sword.rating -= moved;
    other.rating += moved;
    scene.step(
      'G4',
      `${actor.name} moves ${formatCount(moved, 'dot')}: ${swordLabel(sword)} is now rated ${sword.rating}, and ${swordLabel(other)} ${other.rating}.`,
    );
  },
});

export const loseSword = action({
  rule: 'G5',
  summary: 'A sword is lost, broken or thrown away, with its rating and what it stores.',
  input: z.strictObject({ sword: swordField }),
  perform(scene, actor, { sword: name }) {
    const sword = demandSword(scene, actor, name, { rule: 'G5', field: 'sword' });
    if (!sword) return;
    const amount = sword.stored;
    changeStored(scene, actor, sword, { from: actor, to: 'ether', amount, reason: 'sword-lost' });
    actor.sheet.swords = actor.sheet.swords.filter((each) => each !== sword);
    scene.step(
      'G5',
      `${actor.name} loses ${swordLabel(sword)}, and the ether takes the ${formatCount(amount, 'point')} in it.`,
    );
  },
});
