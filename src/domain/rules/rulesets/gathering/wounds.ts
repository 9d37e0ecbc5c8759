import { sum } from 'es-toolkit/math';
import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { formatCount } from '../../../text/format.js';
import { action, question, type Character, type GatheringScene } from './definers.js';
import {
  countLevels,
  CURES,
  daysPerSlowLevel,
  describeHealth,
  HEALING,
  healLevels,
  incapacitate,
  INCAPACITATED,
  pointsToCure,
  slowLevels,
  type CurableKind,
  type WoundKind,
} from './health.js';
import { demandImmortal, payFor } from './quickening.js';

const POINTS = { rule: 'G7', field: 'points' };
const restingField = z.boolean().default(true);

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
  perform(scene, actor, { levels, kind, points }) {
    const { health, flaws } = actor.sheet;
    health.damage += levels;
    if (kind !== 'ordinary') health[kind] += levels;
    scene.step(
      'G7',
      `${actor.name} takes ${formatCount(levels, 'level')} of ${WOUND_NAMES[kind]}, and is ${describeHealth(health)}.`,
    );
    if (kind === 'headAndNeck' || (kind !== 'poison' && flaws.includes('scarring'))) {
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
    const spending = points > 0 ? `spends ${formatCount(points, 'point')}, ` : '';
    incapacitate(actor.sheet.health);
    scene.effect({ type: 'revival', character: actor.id, rounds });
    scene.step(
      'G7',
      `${actor.name} ${spending}lies dead for ${rounds} rounds, and revives Incapacitated.`,
    );
  });
}

export const heal = action({
  rule: 'G7',
  summary: 'Rounds pass and ordinary wounds close. Points heal more, or heal the slow wounds.',
  input: z.strictObject({
    rounds: z.int().min(1).max(10_000).optional().describe('If left out, as few as will do.'),
    resting: restingField,
    points: z.int().min(0).max(100).default(0),
    kind: z.enum(keysOf(CURES)).default('ordinary').describe('What the points are spent on.'),
    interrupted: z.boolean().default(false).describe('The last aggravated level fails to heal.'),
  }),
  perform(scene, actor, { resting, points, kind, interrupted, ...stated }) {
    reviveIfDead(scene, actor);
    const { health } = actor.sheet;
    const cure = CURES[kind];
    const needed = roundsToSpend(kind, points);
    const { rounds = Math.max(1, needed) } = stated;
    const tooSoon = `Spending ${formatCount(points, 'point')} takes ${formatCount(needed, 'round')}.`;
    scene.demand(rounds >= needed, { rule: 'G7', field: 'rounds' }, tooSoon);
    scene.demand(points % cure.points === 0, POINTS, `Each level takes ${cure.points} points.`);
    const useful = pointsToCure(health, kind);
    const tooMany = `${actor.name} can use at most ${formatCount(useful, 'point')} on ${WOUND_NAMES[kind]}.`;
    scene.demand(points <= useful, POINTS, tooMany);

    const amount = Math.min(points, useful);
    payFor(scene, actor, { ...POINTS, amount, reason: 'healing' }, () => {
      if (amount > 0) {
        const wasted = interrupted && kind === 'aggravated' ? 1 : 0;
        const levels = Math.max(0, Math.floor(amount / cure.points) * cure.levels - wasted);
        const healed = formatCount(healLevels(health, kind, levels), 'level');
        scene.step(
          'G7',
          `${actor.name} spends ${formatCount(amount, 'point')}${wasted ? ', is interrupted,' : ''} and heals ${healed} of ${WOUND_NAMES[kind]}.`,
        );
      }
      const unaided = healLevels(health, 'ordinary', Math.floor(rounds / roundsPerLevel(resting)));
      scene.step(
        'G7',
        `In ${formatCount(rounds, 'round')} ${resting ? 'at' : 'without'} rest, ${actor.name} heals ${formatCount(unaided, 'level')} unaided, and is ${describeHealth(health)}.`,
      );
    });
  },
});

export const healing = question({
  rule: 'G7',
  summary: 'How long the wounds on the sheet take to heal, and what healing them at once costs.',
  input: z.strictObject({ resting: restingField }),
  answer(scene, actor, { resting }) {
    demandImmortal(scene, actor, 'G7');
    const { sheet, name } = actor;
    const health = { ...sheet.health };
    const roundsDead = health.damage > INCAPACITATED ? HEALING.roundsDead : 0;
    if (roundsDead > 0) {
      incapacitate(health);
      scene.step('G7', `${name} first lies dead for ${roundsDead} rounds.`);
    }
    const ordinary = countLevels(health, 'ordinary');
    const rounds = ordinary * roundsPerLevel(resting);
    scene.step(
      'G7',
      `${name} heals ${formatCount(ordinary, 'level')} of ordinary damage in ${formatCount(rounds, 'round')} ${resting ? 'at' : 'without'} rest.`,
    );
    const days = sum(daysPerSlowLevel(health));
    const points = {
      aggravated: pointsToCure(health, 'aggravated'),
      poison: pointsToCure(health, 'poison'),
    };
    if (days > 0) {
      scene.ruling(
        'G7',
        `At a mortal's pace, ${formatCount(slowLevels(health), 'level')} of slow wounds will take ${formatCount(days, 'day')}.`,
      );
    }
    for (const kind of ['aggravated', 'poison'] as const) {
      if (points[kind] === 0) continue;
      scene.step(
        'G7',
        `Healing the ${WOUND_NAMES[kind]} now costs ${formatCount(points[kind], 'point')}.`,
      );
    }
    return { roundsDead, rounds, days, points };
  },
});

function roundsPerLevel(resting: boolean): number {
  return resting ? 1 : HEALING.roundsPerLevelIfActive;
}

function roundsToSpend(kind: CurableKind, points: number): number {
  return kind === 'aggravated'
    ? Math.ceil(points / HEALING.pointsPerAggravated) * HEALING.roundsPerAggravated
    : Math.ceil(points / HEALING.pointsPerRound);
}
