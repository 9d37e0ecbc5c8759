import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { formatCount } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { knockOut } from './counters.js';
import { action, type Character, type GatheringScene } from './definers.js';
import {
  describeHealth,
  HEALING,
  incapacitate,
  INCAPACITATED,
  slowLevels,
  type WoundKind,
} from './health.js';
import { payFor } from './quickening.js';

export const WOUND_NAMES: Record<WoundKind, string> = {
  ordinary: 'ordinary damage',
  aggravated: 'aggravated damage',
  poison: 'poison',
  headAndNeck: 'damage to the head or neck',
};

export const wound = action({
  rule: 'G7',
  summary: 'Takes levels of damage. Past Incapacitated, the immortal dies and soon revives.',
  input: z.strictObject({
    levels: z.int().min(1).max(1000).describe('After soaking.'),
    kind: z
      .enum(keysOf(WOUND_NAMES))
      .default('ordinary')
      .describe('Fangs, claws and spells are aggravated. Silver is not.'),
    points: z
      .int()
      .min(0)
      .max(HEALING.maxPointsWhileDead)
      .default(0)
      .describe('Spent only if the wound kills: each is one round less dead.'),
  }),
  describe: ({ levels }) => `takes ${formatCount(levels, 'level')} of damage`,
  perform(scene, actor, { levels, kind, points }) {
    const { health, flaws } = actor.sheet;
    if (slowLevels(health) === 0) delete actor.sheet.daysHealing;
    health.damage += levels;
    if (kind !== 'ordinary') health[kind] += levels;
    // A mortal is wounded only in a duel, where the table says whether the wound kills.
    if (!isImmortal(actor) && health.damage > INCAPACITATED) incapacitate(health);
    scene.step(
      'G7',
      `${actor.name} takes ${formatCount(levels, 'level')} of ${WOUND_NAMES[kind]}, and is ${describeHealth(health)}.`,
    );
    const scars = kind === 'headAndNeck' || (kind !== 'poison' && flaws.includes('scarring'));
    if (scars && isImmortal(actor)) {
      scene.effect({ type: 'scar', character: actor.id });
      scene.step(kind === 'headAndNeck' ? 'G7' : 'G13', 'It scars as it would on a mortal.');
    }
    reviveIfDead(scene, actor, points);
  },
});

/** G7: an immortal whose damage is past Incapacitated lies dead, then revives Incapacitated. */
export function reviveIfDead(scene: GatheringScene, actor: Character, points = 0): void {
  if (actor.sheet.health.damage <= INCAPACITATED) return;
  payFor(scene, actor, { rule: 'G7', amount: points, reason: 'revival' }, () => {
    const rounds = HEALING.roundsDead - points;
    const spending = points > 0 ? `spends ${formatCount(points, 'point')} and ` : '';
    incapacitate(actor.sheet.health);
    knockOut(actor.sheet, rounds);
    scene.effect({ type: 'revival', character: actor.id, rounds });
    scene.step(
      'G7',
      `${actor.name} ${spending}lies dead for ${rounds} rounds, to revive Incapacitated.`,
    );
  });
}
