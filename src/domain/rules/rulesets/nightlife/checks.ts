import { z } from 'zod';
import { abilityOf } from './abilities.js';
import { canUseLuck, demandLuck, endPowers, LUCK_COST } from './power-limits.js';
import {
  holyGroundField,
  type Character,
  type NightlifeScene,
  type NightlifeSheet,
} from './sheet.js';

const ALWAYS_FAILS = 95;
const ALLERGY_PENALTY = 5;
const D100 = { count: 1, sides: 100 };

/** What changes a chance, in words to follow "for", and by how many percent. */
export type Modifier = readonly [cause: string, percent: number];

export interface Circumstances {
  /** The roller senses another immortal, which sets off an allergy. */
  readonly nearImmortal?: boolean;
  /** A failure is rolled again with Quickening Luck, if the roller can use it. */
  readonly luck?: boolean;
}

export interface Check extends Circumstances {
  /** The name of the dice. */
  readonly name: string;
  readonly score: number;
  readonly modifiers?: readonly Modifier[];
  /** A failure is rolled again, with Quickening Luck that was bought in advance. */
  readonly luckIsPaid?: boolean;
}

export interface CheckResult {
  readonly passed: boolean;
  /** The score after every modifier. */
  readonly chance: number;
  /** What the d100 showed. If Quickening Luck rolled it again, this is the second result. */
  readonly roll: number;
  readonly usedLuck: boolean;
  /** Text to follow a character's name: "rolls 40 against 60 and passes". */
  readonly summary: string;
}

export const luckField = z
  .boolean()
  .optional()
  .describe('If the roll fails, pays for Quickening Luck and rolls again.');

export const nearImmortalField = z
  .boolean()
  .optional()
  .describe('Whether another immortal is sensed, which sets off an allergy.');

/** The input of an action that may be rolled anywhere. Pass it to `prepareRoll`. */
export const circumstanceFields = {
  nearImmortal: nearImmortalField,
  onHolyGround: holyGroundField,
};

export function prepareRoll(
  scene: NightlifeScene,
  actor: Character,
  { luck, onHolyGround = false }: { luck?: boolean; onHolyGround?: boolean },
): void {
  if (luck) demandLuck(scene, actor, onHolyGround);
  if (onHolyGround) endPowers(scene, actor, 'N9', 'Holy ground');
}

export function isAllergic({ disadvantages }: NightlifeSheet): boolean {
  return disadvantages.includes('allergic-quickening');
}

/** N5, N14: what counts against every roll. */
export function penaltiesOf(sheet: NightlifeSheet, nearImmortal = false): Modifier[] {
  const { percent = 0, turns = 0 } = sheet.fatigue ?? {};
  return [
    ['fatigue', turns > 0 ? -percent : 0],
    ['the allergy', nearImmortal && isAllergic(sheet) ? -ALLERGY_PENALTY : 0],
  ];
}

/** N3: every d100 of the ruleset is rolled here. */
export function rollCheck(scene: NightlifeScene, roller: Character, check: Check): CheckResult {
  const { name, score, modifiers = [], nearImmortal, luck = false, luckIsPaid = false } = check;
  const applied = [...modifiers, ...penaltiesOf(roller.sheet, nearImmortal)].filter(
    ([, percent]) => percent !== 0,
  );
  const total = applied.reduce((sum, [, percent]) => sum + percent, score);
  const chance = Math.max(0, total);
  const passes = (face: number): boolean => face <= chance && face < ALWAYS_FAILS;

  const first = scene.roll(name, D100).result;
  const usedLuck =
    chance > 0 && !passes(first) && (luckIsPaid || (luck && canUseLuck(scene, roller)));
  if (usedLuck && !luckIsPaid) payForLuck(scene, roller);
  const roll = usedLuck ? scene.roll('reroll', D100).result : first;
  const passed = passes(roll);

  const why = applied.length > 0 ? ` (${applied.map(describeModifier).join(', ')})` : '';
  const attempt = chance > 0 ? `rolls ${first} against ${chance}` : 'has no chance';
  const price = luckIsPaid ? 'calls on Luck' : `spends ${LUCK_COST} Quickening on Luck`;
  const again = usedLuck ? `, ${price}, rolls ${roll}` : '';
  const despite = !passed && roll <= chance ? ` (${ALWAYS_FAILS} and over always fails)` : '';
  const summary = `${attempt}${why}${again} and ${passed ? 'passes' : 'fails'}${despite}`;
  return { passed, chance, roll, usedLuck, summary };
}

export function rollQuickening(
  scene: NightlifeScene,
  roller: Character,
  name: string,
  { nearImmortal, luck }: Circumstances = {},
): CheckResult {
  const score = roller.sheet.quickening.current;
  return rollCheck(scene, roller, { name, score, nearImmortal, luck });
}

/** N9, N14: both uses of Will concern another immortal who is at hand. */
export function rollWill(scene: NightlifeScene, roller: Character, luck = false): CheckResult {
  const score = abilityOf(roller.sheet, 'will');
  return rollCheck(scene, roller, { name: 'will', score, nearImmortal: true, luck });
}

function payForLuck(scene: NightlifeScene, roller: Character): void {
  const power = 'quickening-luck';
  const cost = { pool: 'current', amount: LUCK_COST, reason: power };
  scene.ledger.transfer({ from: roller, to: 'spent', ...cost });
  scene.effect({ type: 'power', character: roller.id, power });
}

function describeModifier([cause, percent]: Modifier): string {
  return `${Math.abs(percent)} ${percent > 0 ? 'more' : 'less'} for ${cause}`;
}
