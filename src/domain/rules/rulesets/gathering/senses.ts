import { z } from 'zod';
import { formatMeters } from '../../../text/format.js';
import { characterField } from '../../action.js';
import type { Actor } from '../../actor.js';
import { describePool, rollPool } from '../../dice/storyteller-pool.js';
import { distanceField } from '../../distances.js';
import { demandAwake } from './counters.js';
import { AVERAGE_MORTAL } from './creation.js';
import { action, question, type Character, type GatheringScene } from './definers.js';
import { payFor } from './quickening.js';
import { willpowerField, type GatheringSheet } from './sheet.js';
import { DIFFICULTY, PROBES } from './tables.js';

type AnyActor = Actor<GatheringSheet>;

export const sense = question({
  rule: 'G8',
  summary: 'Whether this character and another feel each other, and what else is felt unbidden.',
  others: { target: 'affected' },
  input: z.strictObject({
    target: characterField.optional(),
    distanceMeters: distanceField.optional(),
  }),
  answer(scene, actor, { distanceMeters }, { target }) {
    const holyGround = hasBuzz(actor);
    const quintessence = holyGround && actor.sheet.merits.includes('sense-quintessence');
    const what = quintessence ? 'holy ground and all Quintessence' : 'holy ground';
    scene.step(
      'G8',
      `${actor.name} ${holyGround ? `feels ${what} without a roll` : `cannot feel ${what}`}.`,
    );
    if (!target) return { holyGround, quintessence };

    if (distanceMeters) {
      scene.ruling(
        'G8',
        `The rulebook sets no range: this holds if the Storyteller counts ${formatMeters(distanceMeters)} as near.`,
      );
    }
    const senses = feels(scene, actor, target);
    const sensed = feels(scene, target, actor);
    return { senses, sensed, holyGround, quintessence };
  },
});

export const probe = action({
  rule: 'G8',
  summary:
    'For a point, rolls Perception + Quickening to find Quintessence, life, emotion or thought.',
  others: { target: 'affected' },
  storytellerFields: ['willpower'],
  input: z.strictObject({
    seeking: z.enum(['quintessence', ...PROBES.map(({ seeking }) => seeking)]),
    target: characterField.optional(),
    willpower: willpowerField
      .optional()
      .describe(
        `The target's, if it has no sheet. A mortal's is ${AVERAGE_MORTAL.willpower} unless stated.`,
      ),
    resists: z.boolean().default(false).describe('A sentient target may roll Willpower.'),
  }),
  describe: ({ seeking }) => `probes for ${seeking}`,
  perform(scene, actor, { seeking, resists, ...stated }, { target }) {
    const requirement = { rule: 'G8', field: 'seeking' };
    const noBuzz = `${actor.name} has No Buzz, and senses nothing.`;
    if (!scene.demand(hasBuzz(actor), { ...requirement, rule: 'G13' }, noBuzz)) return;
    demandAwake(scene, actor);

    const attempt = (difficulty: () => number): void =>
      payFor(scene, actor, { ...requirement, amount: 1, reason: 'sensing' }, () => {
        const within = target ? ` in ${target.name}` : '';
        const sought = seeking === 'quintessence' ? 'Quintessence' : seeking;
        scene.step('G8', `${actor.name} spends 1 point to feel for ${sought}${within}.`);
        const roll = (): boolean => rollToSense(scene, actor, difficulty());
        // Roll secretly, since the difficulty would reveal the target's Willpower, or that it has a sheet.
        const found = target ? scene.secretly(roll) : roll();
        if (target) scene.step('G8', `The probe finds ${found ? 'what is there' : 'nothing'}.`);
        scene.effect({ type: 'probe', character: actor.id, seeking, found });
      });

    const times = PROBES.find((row) => row.seeking === seeking)?.timesWillpower;
    if (times === undefined) {
      if (!actor.sheet.merits.includes('sense-quintessence'))
        return attempt(() => DIFFICULTY.usual);
      scene.effect({ type: 'probe', character: actor.id, seeking, found: true });
      return scene.step('G13', `${actor.name} feels any Quintessence there, with no roll or cost.`);
    }
    const willpower =
      target?.sheet?.willpower ?? stated.willpower ?? (target && AVERAGE_MORTAL.willpower);
    const unknown = 'Name a target, or state the Willpower.';
    scene.demand(willpower !== undefined, { rule: 'G8', field: 'willpower' }, unknown);
    if (willpower === undefined) return;
    attempt(() => times * willpower + (resists ? rollResistance(scene, willpower) : 0));
  },
});

function hasBuzz({ kind, sheet }: AnyActor): boolean {
  return kind === 'immortal' && !sheet?.flaws.includes('no-buzz');
}

/** The step gives no reason, since the Buzz does not tell a pre-immortal from an immortal. */
function feels(scene: GatheringScene, one: AnyActor, other: AnyActor): boolean {
  const felt = hasBuzz(one) && other.kind !== 'mortal';
  scene.step(
    'G8',
    felt
      ? `${one.name} feels Quickening near ${other.name}, but not whose or how many.`
      : `${one.name} feels nothing from ${other.name}.`,
  );
  return felt;
}

function rollResistance(scene: GatheringScene, willpower: number): number {
  const roll = rollPool(scene, 'resist', { dice: willpower, difficulty: DIFFICULTY.usual });
  scene.step(
    'G8',
    `The target resists with Willpower ${willpower} and gets ${describePool(roll)}.`,
  );
  return Math.max(0, roll.result);
}

function rollToSense(scene: GatheringScene, { sheet, name }: Character, wanted: number): boolean {
  if (wanted > DIFFICULTY.hardest) {
    scene.ruling('G8', `A difficulty of ${wanted} is impossible, so ${name} senses nothing.`);
    return false;
  }
  const difficulty = Math.max(wanted, DIFFICULTY.easiest);
  if (wanted < difficulty) scene.ruling('G8', `The difficulty is never below ${difficulty}.`);
  const dice = sheet.attributes.perception + sheet.quickening.permanent;
  const roll = rollPool(scene, 'probe', { dice, difficulty });
  const found = roll.result > 0;
  scene.step(
    'G8',
    `${name} rolls Perception + Quickening at difficulty ${difficulty}, gets ${describePool(roll)}, and senses ${found ? 'what is there' : 'nothing'}.`,
  );
  return found;
}
