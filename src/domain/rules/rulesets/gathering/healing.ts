import { sum } from 'es-toolkit/math';
import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { action, question } from './definers.js';
import {
  describeHealth,
  CURES,
  daysPerSlowLevel,
  HEALING,
  incapacitate,
  INCAPACITATED,
  countLevels,
  healLevels,
  pointsToCure,
  slowLevels,
  type CurableKind,
} from './health.js';
import { demandImmortal, payFor } from './quickening.js';
import { reviveIfDead, WOUND_NAMES } from './wounds.js';

const curableField = z.enum(['ordinary', 'aggravated', 'poison']);

const POINTS = { rule: 'G7', field: 'points' };
const resting = z.boolean().default(true);

export const heal = action({
  rule: 'G7',
  summary: 'Rounds pass and ordinary wounds close. Points heal more, or heal the slow wounds.',
  input: z.strictObject({
    rounds: z.int().min(1).max(10_000).optional().describe('If left out, as few as will do.'),
    resting,
    points: z.int().min(0).max(100).default(0),
    kind: curableField.default('ordinary').describe('What the points are spent on.'),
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
        const spoilt = interrupted && kind === 'aggravated' ? 1 : 0;
        const levels = Math.max(0, Math.floor(amount / cure.points) * cure.levels - spoilt);
        const healed = formatCount(healLevels(health, kind, levels), 'level');
        scene.step(
          'G7',
          `${actor.name} spends ${formatCount(amount, 'point')}${spoilt ? ', is interrupted,' : ''} and heals ${healed} of ${WOUND_NAMES[kind]}.`,
        );
      }
      const closed = healLevels(health, 'ordinary', Math.floor(rounds / roundsPerLevel(resting)));
      scene.step(
        'G7',
        `In ${formatCount(rounds, 'round')} ${resting ? 'at' : 'without'} rest, ${actor.name} heals ${formatCount(closed, 'level')} unaided, and is ${describeHealth(health)}.`,
      );
    });
  },
});

export const healing = question({
  rule: 'G7',
  summary: 'How long the wounds on the sheet take to heal, and what healing them at once costs.',
  input: z.strictObject({ resting }),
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
