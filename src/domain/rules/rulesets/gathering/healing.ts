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
} from './health.js';
import { demandImmortal, payFor } from './quickening.js';
import { SECONDS_A_ROUND } from './tables.js';
import { passRounds } from './time.js';
import { reviveIfDead, WOUND_NAMES } from './wounds.js';

const POINTS = { rule: 'G7', field: 'points' };
const restingField = z.boolean().default(true);

/** With no `rounds`, healing waits out a knockout, but not the hours after a last point is spent. */
const MAX_ROUNDS_WAITED = 100;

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
  // Without `rounds` at least one passes, so that repeating the action cannot skip a collapse.
  seconds: ({ rounds = 1 }) => rounds * SECONDS_A_ROUND,
  describe: () => 'heals',
  perform(scene, actor, { resting, points, kind, interrupted, ...stated }) {
    reviveIfDead(scene, actor);
    const { name, sheet } = actor;
    const { health, roundsOut = 0 } = sheet;
    const spending = roundsToSpend(kind, points);
    const waited = roundsOut <= MAX_ROUNDS_WAITED ? roundsOut : 0;
    const { rounds = waited + Math.max(1, spending) } = stated;
    const first =
      roundsOut > 0 ? `, after the ${formatCount(roundsOut, 'round')} until ${name} wakes` : '';
    const tooSoon = `Spending ${formatCount(points, 'point')} takes ${formatCount(spending, 'round')}${first}.`;
    scene.demand(
      points === 0 || rounds >= roundsOut + spending,
      { rule: 'G7', field: 'rounds' },
      tooSoon,
    );
    const amount = demandUsefulPoints(scene, actor, kind, points);

    const roundsAwake = passRounds(scene, actor, rounds);
    payFor(scene, actor, { ...POINTS, amount, reason: 'healing' }, () => {
      if (amount > 0) cure(scene, actor, { kind, points: amount, interrupted });
      const levels = Math.floor(roundsAwake / roundsPerLevel(resting));
      const unaided = healLevels(health, 'ordinary', levels);
      const span = `${formatCount(rounds, 'round')} ${resting ? 'at' : 'without'} rest`;
      const state = sheet.roundsOut ? 'not yet awake' : describeHealth(health);
      const heals = unaided > 0 ? `heals ${formatCount(unaided, 'level')} unaided, and ` : '';
      scene.step('G7', `After ${span}, ${name} ${heals}is ${state}.`);
    });
  },
});

function demandUsefulPoints(
  scene: GatheringScene,
  { name, sheet }: Character,
  kind: CurableKind,
  points: number,
): number {
  const each = CURES[kind].points;
  scene.demand(points % each === 0, POINTS, `Each level takes ${each} points.`);
  const useful = pointsToCure(sheet.health, kind);
  const tooMany =
    useful > 0
      ? `${name} can use at most ${formatCount(useful, 'point')} on ${WOUND_NAMES[kind]}.`
      : `${name} has no ${WOUND_NAMES[kind]} to heal.`;
  scene.demand(points <= useful, POINTS, tooMany);
  return Math.min(points, useful);
}

function cure(
  scene: GatheringScene,
  { name, sheet }: Character,
  { kind, points, interrupted }: { kind: CurableKind; points: number; interrupted: boolean },
): void {
  const wasted = interrupted && kind === 'aggravated' ? 1 : 0;
  const levels = Math.floor(points / CURES[kind].points) * CURES[kind].levels - wasted;
  const healed = healLevels(sheet.health, kind, Math.max(0, levels));
  const what = healed > 0 ? `${formatCount(healed, 'level')} of ${WOUND_NAMES[kind]}` : 'nothing';
  scene.step(
    'G7',
    `${name} spends ${formatCount(points, 'point')}${wasted ? ', is interrupted,' : ''} and heals ${what}.`,
  );
}

export const healing = question({
  rule: 'G7',
  summary: 'How long the wounds on the sheet take to heal, and what healing them at once costs.',
  input: z.strictObject({ resting: restingField }),
  answer(scene, actor, { resting }) {
    demandImmortal(scene, actor, 'G7');
    const { sheet, name } = actor;
    const health = { ...sheet.health };
    const dead = health.damage > INCAPACITATED;
    const roundsDead = Math.max(sheet.roundsOut ?? 0, dead ? HEALING.roundsDead : 0);
    if (dead) incapacitate(health);
    if (roundsDead > 0) {
      scene.step('G7', `${name} does not wake for ${formatCount(roundsDead, 'round')}.`);
    }
    const ordinary = countLevels(health, 'ordinary');
    const rounds = ordinary * roundsPerLevel(resting);
    scene.step(
      'G7',
      ordinary > 0
        ? `${name} heals ${formatCount(ordinary, 'level')} of ordinary damage in ${formatCount(rounds, 'round')} ${resting ? 'at' : 'without'} rest.`
        : `${name} has no ordinary damage to heal.`,
    );
    const slowDays = sum(daysPerSlowLevel(health));
    const days = slowDays && Math.max(1, slowDays - (sheet.daysHealing ?? 0));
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
