import { z } from 'zod';
import { SECONDS_A_DAY } from '../../../dates/elapsed.js';
import { formatCount } from '../../../text/format.js';
import { DAYS_A_YEAR, passYears, periodsIn, yearsField } from '../../common/ageing.js';
import { describePool, rollPool } from '../../dice/storyteller-pool.js';
import type { Roll } from '../../verdict.js';
import { action, type Quickened, type QuickenedScene } from './definers.js';
import { MAX_MEMORY, type QuickenedSheet } from './sheet.js';
import { LOST_MIND, MEMORY } from './tables.js';
import { passDays } from './time.js';

const CENTURY = 100;
const DIFFICULTY = 6;
/** The rolls of more centuries than this are summed up in one step. */
const MAX_SEPARATE_STEPS = 5;

export function findMentalState({ memory }: QuickenedSheet): (typeof MEMORY)[number] {
  return MEMORY.find((row) => row.memory === memory) ?? LOST_MIND;
}

/** Q4: adds a step on the character's derangements, if Memory is low enough to cause any. */
export function reportMentalState(scene: QuickenedScene, { id, name, sheet }: Quickened): void {
  const { derangements, state } = findMentalState(sheet);
  if (derangements === null) {
    scene.effect({ type: 'fading', character: id });
    scene.ruling(
      'Q4',
      `With no Memory left, ${name} has every derangement, and will vanish when the Storyteller says.`,
    );
  } else if (derangements > 0) {
    scene.step('Q4', `${name} is ${state}, with ${formatCount(derangements, 'derangement')}.`);
  }
}

export const age = action({
  rule: 'Q4',
  summary: 'Years pass. Each full century calls for a Willpower roll to keep Memory.',
  storyteller: 'only',
  input: z.strictObject({ years: yearsField }),
  seconds: ({ years = 0 }) => years * DAYS_A_YEAR * SECONDS_A_DAY,
  describe: ({ years }) =>
    years ? `lives through ${formatCount(years, 'year')}` : 'lives through the years',
  perform(scene, actor, { years }) {
    const { name, sheet } = actor;
    const aged = passYears(scene, actor, years);
    const passed = aged.to - aged.from;
    const centuries = periodsIn(aged, CENTURY);
    const next = `The next Memory roll is due in ${formatCount(CENTURY - (aged.to % CENTURY), 'year')}.`;
    const lived =
      passed > 0 ? `${name} lives through ${formatCount(passed, 'year')}.` : `${name} is no older.`;
    scene.step('Q4', centuries.length > 0 ? lived : `${lived} ${next}`);

    const { memory } = sheet;
    rollCenturies(scene, actor, centuries);
    if (sheet.memory < memory) reportMentalState(scene, actor);
    // Years that are counted from the calendar have already healed and refilled (C12).
    if (years !== undefined) passDays(scene, actor, passed * DAYS_A_YEAR);
  },
});

function rollCenturies(
  scene: QuickenedScene,
  { name, sheet }: Quickened,
  centuries: number[],
): void {
  const oneByOne = centuries.length <= MAX_SEPARATE_STEPS;
  const describeRatings = (): string =>
    `Memory is ${sheet.memory} and Willpower ${sheet.willpower.permanent}.`;

  const rolls = centuries.map((century) => {
    const roll = rollCentury(scene, sheet, century);
    const rolled = `${name} rolls Willpower ${roll.faces.length} at difficulty ${DIFFICULTY} and gets ${describePool(roll)}`;
    if (oneByOne) scene.step('Q4', `As a century ends, ${rolled}. ${describeRatings()}`);
    return roll;
  });
  const botches = rolls.filter(({ result }) => result < 0);
  if (!oneByOne) {
    const failures = rolls.filter(({ result }) => result === 0);
    scene.step(
      'Q4',
      `${name} rolls Willpower at difficulty ${DIFFICULTY} for ${rolls.length} centuries, with ` +
        `${describeCount(failures, 'failure', 'failures')} and ${describeCount(botches, 'botch', 'botches')}. ${describeRatings()}`,
    );
  }
  if (botches.some(({ faces }) => faces.length === 1)) {
    scene.ruling('Q4', 'A botch never takes the last dot of Willpower.');
  }
}

function describeCount({ length }: readonly Roll[], one: string, many: string): string {
  return length === 0 ? `no ${many}` : formatCount(length, one, many);
}

function rollCentury(scene: QuickenedScene, sheet: QuickenedSheet, century: number): Roll {
  const { willpower } = sheet;
  const pool = { dice: willpower.permanent, difficulty: DIFFICULTY };
  const roll = rollPool(scene, `century:${century}`, pool);
  if (roll.result <= 0) sheet.memory = Math.max(0, sheet.memory - 1);
  if (roll.result < 0) {
    willpower.permanent = Math.max(1, willpower.permanent - 1);
    willpower.current = Math.min(willpower.current, willpower.permanent);
  }
  return roll;
}

export const regainMemory = action({
  rule: 'Q4',
  summary: 'The Storyteller gives Memory back, as a reward for role-playing. Nothing else does.',
  storyteller: 'only',
  input: z.strictObject({ points: z.int().min(1).max(MAX_MEMORY).default(1) }),
  describe: () => 'regains Memory',
  perform(scene, actor, { points }) {
    const { name, sheet } = actor;
    const cause = `Memory stops at ${MAX_MEMORY}, and ${name} has ${sheet.memory}.`;
    scene.demand(sheet.memory + points <= MAX_MEMORY, { rule: 'Q4', field: 'points' }, cause);
    sheet.memory = Math.min(sheet.memory + points, MAX_MEMORY);
    scene.step('Q4', `The Memory of ${name} rises to ${sheet.memory}.`);
    reportMentalState(scene, actor);
  },
});

export const vanish = action({
  rule: 'Q4',
  summary: 'An immortal with no Memory left goes out of the world, and out of the Game.',
  storyteller: 'only',
  input: z.strictObject({}),
  describe: () => 'vanishes',
  perform(scene, actor) {
    const { name, sheet } = actor;
    const cause = `Only an immortal with no Memory vanishes, and ${name} has ${sheet.memory}.`;
    scene.demand(sheet.memory === 0, { rule: 'Q4', field: 'type' }, cause);
    scene.ruling(
      'Q4',
      `${name} vanishes and is out of the Game. The ether takes ${scene.holdings(actor)}.`,
    );
    scene.kill(actor, { killer: null, heir: 'ether', fate: 'vanished' });
  },
});
