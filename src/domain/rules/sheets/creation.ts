import { BEGINNING } from '../../dates/point.js';
import type { Sheet } from '../character-state.js';
import { Dice, type DiceSource } from '../dice/dice.js';
import { pointerTo, Refusal, type Flaw } from '../refusal.js';
import type { Creation, Options, Ruleset } from '../ruleset.js';
import { Scene } from '../deed-scene.js';
import type { Roll, Step } from '../verdict.js';
import { copyOf } from './copy.js';
import { parseOrRefuse } from './parse.js';
import { statedSchema } from './stated.js';

/** A whole starting sheet from what the Storyteller stated (C9, C10). `at` is its place in the request. */
export function createSheet(
  ruleset: Ruleset,
  stated: unknown,
  creation: Creation,
  at: readonly PropertyKey[] = ['sheet'],
): Sheet {
  const code = 'invalid-sheet';
  const rule = ruleset.sheetRule;
  const valid = parseOrRefuse(statedSchema(ruleset.sheet), stated, { code, at, rule });
  const sheet = copyOf(ruleset.create(valid, creation));
  assertConsistent(ruleset, sheet, at);
  return sheet;
}

export function assertConsistent(ruleset: Ruleset, sheet: Sheet, at: readonly PropertyKey[]): void {
  const clashes = ruleset.check?.(sheet) ?? [];
  const errors = clashes.map(({ pointer, detail }): Flaw => ({
    pointer: pointerTo(...at) + pointer,
    detail,
  }));
  if (errors.length > 0)
    throw Refusal.ofFields('invalid-sheet', errors, clashes[0]?.rule ?? ruleset.sheetRule);
}

export interface RolledSheet {
  readonly sheet: Sheet;
  readonly age: number | null;
  readonly rolls: Readonly<Record<string, Roll>>;
  readonly steps: readonly Step[];
}

/** A random immortal. The same seed, age and options give the same one. */
export function rollSheet(
  ruleset: Ruleset,
  options: Options,
  age: number | null,
  dice: DiceSource,
): RolledSheet {
  const scene = new Scene(
    ruleset,
    options,
    new Dice(dice, Object.keys(ruleset.rolls)),
    BEGINNING,
    false,
  );
  const rolled = ruleset.random?.(scene, age) ?? { sheet: {}, age };
  const sheet = createSheet(ruleset, rolled.sheet, { age: rolled.age, options, game: 1 });
  return { sheet, age: rolled.age, rolls: Object.fromEntries(scene.rolls), steps: scene.steps };
}
