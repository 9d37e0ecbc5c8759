import type { Sheet } from '../character-state.js';
import { pointerTo, Refusal } from '../refusal.js';
import type { Options, Ruleset } from '../ruleset.js';
import { parseOrRefuse } from './parse.js';
import { statedSchema } from './stated.js';

/** A whole starting sheet from what the Storyteller stated (C9, C10). */
export function createSheet(
  ruleset: Ruleset,
  stated: unknown,
  context: { age: number | null; options: Options },
): Sheet {
  const code = 'invalid-sheet';
  const rule = ruleset.sheetRule;
  const valid = parseOrRefuse(statedSchema(ruleset.sheet), stated, { code, at: 'sheet', rule });
  const sheet = ruleset.create(valid, context);
  const clashes = (ruleset.check?.(sheet) ?? []).map((flaw) => ({
    ...flaw,
    pointer: pointerTo('sheet') + flaw.pointer,
  }));
  if (clashes.length > 0) throw Refusal.ofFields(code, clashes, rule);
  return sheet;
}
