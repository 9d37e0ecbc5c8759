import { z } from 'zod';
import type { JsonObject } from '../../../json/json-object.js';
import { formatCount } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { isImmortal } from '../../actor.js';
import { groundTakesAll } from '../../common/beheading.js';
import type { KillByImmortal } from '../../kill.js';
import { rollWill } from './checks.js';
import { punishDishonor } from './dishonor.js';
import { endPowers } from './power-limits.js';
import {
  action,
  MAX_POINTS,
  type Character,
  type NightlifeScene,
  type NightlifeSheet,
} from './sheet.js';

export const choicesSchema = z.strictObject({
  maxLoss: z
    .int()
    .min(0)
    .max(MAX_POINTS)
    .optional()
    .describe('N9: the maximum Quickening that an immortal loses for killing on holy ground.'),
  luck: z
    .boolean()
    .optional()
    .describe('N13: the receiver pays for Quickening Luck on the first Check that fails.'),
});

/** N9: the price of violence on holy ground. */
export function drainAttacker(
  scene: NightlifeScene,
  attacker: Character,
  choices: JsonObject = {},
): void {
  const { quickening, survivalPoints } = attacker.sheet;
  const amount = Math.floor((quickening.current * 3) / 4);
  const toGround = { from: attacker, to: 'ground', reason: 'holy-ground' } as const;
  scene.ledger.transfer({ ...toGround, pool: 'current', amount });

  const { result } = scene.roll('ground-drain', { count: 1, sides: 10 });
  const taken = Math.min(result, survivalPoints.max);
  survivalPoints.max -= taken;
  survivalPoints.current = Math.min(survivalPoints.current, survivalPoints.max);
  if (amount > 0)
    scene.step(
      'N9',
      `The ground drains ${amount} Quickening from ${attacker.name}, leaving ${quickening.current}.`,
    );
  if (taken > 0)
    scene.step(
      'N9',
      `The ground takes ${formatCount(taken, 'Survival Point')} from ${attacker.name} for good, leaving ${survivalPoints.current > 0 ? `${survivalPoints.current} of ${survivalPoints.max}` : 'none'}.`,
    );

  const { maxLoss = 0 } = choicesSchema.parse(choices);
  if (maxLoss === 0) return;
  const cause = `${attacker.name} has ${quickening.max || 'no'} maximum Quickening, and cannot lose ${maxLoss}.`;
  scene.demand(maxLoss <= quickening.max, { rule: 'N9', field: 'choices/maxLoss' }, cause);
  const lost = Math.min(maxLoss, quickening.max);
  scene.ledger.transfer({ ...toGround, pool: 'max', amount: lost });
  scene.ruling(
    'N9',
    `The Storyteller lowers the maximum Quickening of ${attacker.name} by ${lost}, to ${quickening.max || 'nothing'}.`,
  );
}

export function holyGround(scene: NightlifeScene, kill: KillByImmortal<NightlifeSheet>): 'settled' {
  const { victim, striker, choices, ranged } = kill;
  scene.ruling(
    'N9',
    `The ground takes all the Quickening of ${victim.name}, with no storm, and punishes the blow as it would an attack on a mortal.`,
  );
  drainAttacker(scene, striker, choices);
  if (ranged) punishDishonor(scene, striker);
  return groundTakesAll(scene, kill);
}

export const attackOnHolyGround = action({
  rule: 'N9',
  summary:
    'Attacks someone on holy ground, and takes no head. Against an immortal it needs a Will check; against anyone else the ground drains the attacker.',
  input: z.strictObject({
    target: characterField.optional().describe('A nameless mortal, if left out.'),
  }),
  others: { target: 'affected' },
  describe: () => 'raises a hand on holy ground',
  perform(scene, actor, _input, { target = null }) {
    endPowers(scene, actor, 'N9', 'Holy ground');
    if (!isImmortal(target)) {
      scene.step('N9', `${actor.name} attacks a mortal on holy ground.`);
      scene.breaches.push({ rule: 'holy-ground' });
      drainAttacker(scene, actor);
      return;
    }
    const { passed, summary } = rollWill(scene, actor);
    scene.effect({ type: 'check', character: actor.id, passed });
    if (passed) scene.breaches.push({ rule: 'holy-ground' });
    scene.ruling(
      'N9',
      `For Will, ${actor.name} ${summary}, and so ${passed ? 'can' : 'cannot'} attack ${target.name} on holy ground.`,
    );
  },
});
