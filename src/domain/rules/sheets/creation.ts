import { BEGINNING } from '../../dates/point.js';
import type { CharacterKind, Sheet } from '../character-state.js';
import { DeedScene } from '../deed-scene.js';
import { Dice, type DiceSource } from '../dice/dice.js';
import type { Options } from '../options.js';
import { pointerTo, Refusal, type Flaw } from '../refusal.js';
import type { Ruleset } from '../ruleset.js';
import type { Roll, Step } from '../verdict.js';
import { stopAtLimits } from './limits.js';
import { parseOrRefuse } from './parse.js';
import { toPartialSchema } from './partial-sheet.js';
import type { Creation } from './sheet-rules.js';

/**
 * Completes a starting sheet from the fields that the Storyteller stated (C9, C10). `at` is the
 * sheet's path in the request.
 */
export function createSheet(
  ruleset: Ruleset,
  stated: unknown,
  creation: Creation,
  at: readonly PropertyKey[] = ['sheet'],
): Sheet {
  const code = 'invalid-sheet';
  const rule = ruleset.sheetRule;
  const valid = parseOrRefuse(toPartialSchema(ruleset.sheet), stated, { code, at, rule });
  const created = ruleset.create(valid, creation);
  // A number that is derived, as from a great age, stops at its limit (C15).
  const sheet = stopAtLimits(created, ruleset.sheet.safeParse(created).error?.issues ?? []);
  assertConsistent(ruleset, sheet, at);
  return sheet;
}

/** The kind of a character with this sheet, if none is stated. `createSheet` refuses an invalid sheet. */
export function defaultKindFor(ruleset: Ruleset, stated: unknown): CharacterKind {
  if (!ruleset.startsPreImmortal) return 'immortal';
  const { data } = toPartialSchema(ruleset.sheet).safeParse(stated);
  return data && ruleset.startsPreImmortal(data) ? 'pre-immortal' : 'immortal';
}

export function assertConsistent(ruleset: Ruleset, sheet: Sheet, at: readonly PropertyKey[]): void {
  const flaws = ruleset.check?.(sheet) ?? [];
  const errors = flaws.map(({ pointer, detail }): Flaw => ({
    pointer: pointerTo(...at) + pointer,
    detail,
  }));
  if (errors.length > 0)
    throw Refusal.ofFields('invalid-sheet', errors, flaws[0]?.rule ?? ruleset.sheetRule);
}

export interface RolledSheet {
  readonly sheet: Sheet;
  readonly age: number | null;
  readonly rolls: Readonly<Record<string, Roll>>;
  readonly steps: readonly Step[];
}

/** Rolls a random immortal. The same seed, age and options give the same sheet. */
export function rollSheet(
  ruleset: Ruleset,
  options: Options,
  age: number | null,
  source: DiceSource,
): RolledSheet {
  const dice = new Dice(source, Object.keys(ruleset.rolls));
  const scene = new DeedScene(ruleset, options, dice, BEGINNING, false);
  const rolled = ruleset.random?.(scene, age) ?? { sheet: {}, age };
  const sheet = createSheet(ruleset, rolled.sheet, { age: rolled.age, options, game: 1 });
  return { sheet, age: rolled.age, rolls: Object.fromEntries(scene.rolls), steps: scene.steps };
}
