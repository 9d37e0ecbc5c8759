import type { JsonObject } from '../../json/json-object.js';
import type { Sheet } from '../character-state.js';
import type { Options } from '../options.js';
import type { Ruleset } from '../ruleset.js';
import { createSheet, rollSheet } from '../sheets/creation.js';
import type { Stated } from '../sheets/partial-sheet.js';
import type { BudgetLine, Finding } from '../sheets/sheet-rules.js';
import type { Roll, Step } from '../verdict.js';
import { toDiceSource, parseOptions, type Circumstances } from './cast.js';

export interface SheetRequest<S extends Sheet = Sheet, O extends Options = Options> {
  readonly sheet?: Stated<S>;
  readonly age?: number | null;
  readonly options?: Partial<O>;
}

export interface CheckedSheet<S extends Sheet = Sheet> {
  readonly sheet: S;
  readonly derived: JsonObject;
  readonly findings: readonly Finding[];
  readonly spending: readonly BudgetLine[];
}

export interface RandomSheet<S extends Sheet = Sheet> extends CheckedSheet<S> {
  readonly age: number | null;
  readonly rolls: Readonly<Record<string, Roll>>;
  readonly steps: readonly Step[];
}

/** Completes a starting sheet, and checks it against the rulebook's budget. */
export function checkSheet<S extends Sheet, O extends Options>(
  ruleset: Ruleset<S, O>,
  { sheet: stated, age = null, options }: NoInfer<SheetRequest<S, O>>,
): CheckedSheet<S> {
  const creation = { age, options: parseOptions(ruleset, options) as O, game: 1 };
  const sheet = createSheet(ruleset, stated ?? {}, creation) as S;
  return {
    sheet,
    derived: ruleset.derive?.(sheet, creation) ?? {},
    findings: ruleset.budget?.(sheet, creation) ?? [],
    spending: ruleset.spending?.(sheet, creation) ?? [],
  };
}

export function randomSheet<S extends Sheet, O extends Options>(
  ruleset: Ruleset<S, O>,
  request: NoInfer<Circumstances<O> & Pick<SheetRequest, 'age'>>,
): RandomSheet<S> {
  const options = parseOptions(ruleset, request.options);
  const dice = toDiceSource(request);
  const { sheet, ...rolled } = rollSheet(ruleset, options, request.age ?? null, dice);
  const stated = { sheet: sheet as Stated<S>, age: rolled.age, options: request.options };
  return { ...checkSheet(ruleset, stated), ...rolled };
}
