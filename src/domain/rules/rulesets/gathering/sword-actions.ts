import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { describePool, rollPool } from '../../dice/storyteller-pool.js';
import { demandAwake } from './counters.js';
import { action } from './definers.js';
import { formatHeld, freeRoom, givePoints, payFor } from './quickening.js';
import { dotsField } from './sheet.js';
import {
  changeStored,
  demandSword,
  describeBotchedDraw,
  describeDraw,
  meleeDots,
  swordField,
  swordLabel,
  weakenIfEmptied,
} from './swords.js';
import { DIFFICULTY } from './tables.js';

export const drawFromSword = action({
  rule: 'G4',
  summary: 'Takes a round and a Sword roll to draw stored points back: one for each success.',
  input: z.strictObject({
    sword: swordField,
    points: dotsField.min(1).optional().describe('The most to draw. An emptied sword loses a dot.'),
  }),
  describe: ({ sword = 'a sword' }) => `draws Quickening from ${sword}`,
  perform(scene, actor, { sword: name, points = Infinity }) {
    demandAwake(scene, actor);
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
      scene.step('G4', describeBotchedDraw(amount, sword));
    } else {
      const offered = Math.min(roll.result, points, sword.stored);
      if (offered > freeRoom(actor.sheet)) {
        scene.ruling('G3', 'Points that would pass the limit stay in the sword.');
      }
      const amount = givePoints(scene, actor, { from: 'source', amount: offered, reason: 'drawn' });
      changeStored(scene, actor, sword, { from: actor, to: 'spent', amount, reason: 'drawn' });
      scene.step('G4', describeDraw(actor.name, amount, sword, formatHeld(actor.sheet)));
    }
    weakenIfEmptied(scene, sword);
  },
});

export const storeInSword = action({
  rule: 'G4',
  summary: 'Puts temporary points into a sword, up to its capacity.',
  input: z.strictObject({ sword: swordField, points: dotsField.min(1) }),
  describe: ({ sword = 'a sword' }) => `stores Quickening in ${sword}`,
  perform(scene, actor, { sword: name, points }) {
    demandAwake(scene, actor);
    const sword = demandSword(scene, actor, name);
    if (!sword) return;
    const room = Math.max(0, sword.capacity - sword.stored);
    const cause = `There is ${room > 0 ? `room for ${formatCount(room, 'point')}` : 'no room'} in ${swordLabel(sword)}.`;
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
  describe: () => 'moves dots from one sword to the other',
  perform(scene, actor, { sword: name, dots }) {
    const sword = demandSword(scene, actor, name);
    if (!sword) return;
    const other = actor.sheet.swords.find((each) => each !== sword);
    scene.demand(!!other, { rule: 'G4', field: 'sword' }, `${actor.name} has only one sword.`);
    if (!other) return;

    const spare = Math.max(0, sword.rating - meleeDots(actor.sheet));
    const cause = `Only dots above Melee can move, and ${swordLabel(sword)} has ${spare || 'none'}.`;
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
  describe: ({ sword = 'a sword' }) => `loses ${sword}`,
  perform(scene, actor, { sword: name }) {
    const sword = demandSword(scene, actor, name, { rule: 'G5', field: 'sword' });
    if (!sword) return;
    const amount = sword.stored;
    changeStored(scene, actor, sword, { from: actor, to: 'ether', amount, reason: 'sword-lost' });
    actor.sheet.swords = actor.sheet.swords.filter((each) => each !== sword);
    const lost =
      amount > 0 ? `, and the ether takes the ${formatCount(amount, 'point')} in it` : '';
    scene.step('G5', `${actor.name} loses ${swordLabel(sword)}${lost}.`);
  },
});
