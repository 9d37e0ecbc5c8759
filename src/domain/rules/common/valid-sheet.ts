import type { z } from 'zod';
import { cloneJson } from '../../json/clone-json.js';
import { formatList } from '../../text/format.js';
import type { WithSheet } from '../actor.js';
import type { Sheet } from '../character-state.js';
import type { Scene } from '../ruleset.js';
import { describeChanges, namePool, type FieldChange } from '../sheets/field-changes.js';
import { describeStop, getAt, pathsOf, setAt, stopAtLimits } from '../sheets/limits.js';

const RULE = 'C15';

/**
 * C15: makes a sheet that a deed has changed pass its schema, and says how. `before` is the sheet as
 * the deed found it. False if the sheet was valid already.
 */
export function keepSheetValid(scene: Scene, actor: WithSheet, before: Sheet | null): boolean {
  const { sheet: schema } = scene.ruleset;
  const { error } = schema.safeParse(actor.sheet);
  if (!error) return false;
  replaceSheet(scene, actor, stopAtLimits(actor.sheet, error.issues), describeStop);
  if (before) {
    const describe = ({ name }: FieldChange): string => `${name} cannot change in this way`;
    replaceSheet(scene, actor, withoutNewFaults(schema, actor.sheet, before), describe);
  }
  return true;
}

/** Takes back the change to each field that is still invalid, unless it was invalid before too. */
function withoutNewFaults(schema: z.ZodType, sheet: Sheet, before: Sheet): Sheet {
  const findFaults = (one: Sheet): (readonly PropertyKey[])[] =>
    schema.safeParse(one).error?.issues.flatMap(pathsOf).map(toWholeList) ?? [];
  const old = new Set(findFaults(before).map((path) => path.join('/')));
  const mended = cloneJson(sheet);
  const earlier = cloneJson(before);
  for (const path of findFaults(sheet)) {
    if (!old.has(path.join('/'))) setAt(mended, path, getAt(earlier, path));
  }
  return mended;
}

/** A list's items may have moved, so a fault in one is a fault in the list. */
function toWholeList(path: readonly PropertyKey[]): readonly PropertyKey[] {
  const index = path.findIndex((key) => typeof key === 'number');
  return index < 0 ? path : path.slice(0, index);
}

function replaceSheet(
  scene: Scene,
  actor: WithSheet,
  sheet: Sheet,
  describe: (change: FieldChange) => string | string[],
): void {
  const { ruleset, ledger } = scene;
  const allowed = ledger.balances(sheet);
  const lost: string[] = [];
  for (const [pool, held] of Object.entries(ledger.balances(actor.sheet))) {
    const amount = held - (allowed[pool] ?? 0);
    // A pool is never filled up to a minimum, since the dead and the unwoken hold nothing.
    if (amount < 0) ledger.add(sheet, pool, amount);
    if (amount <= 0) continue;
    ledger.record({ from: actor, to: 'ether', pool, amount, reason: 'limit' });
    lost.push(`${amount} ${namePool(ruleset, pool)}`);
  }
  const { open, hidden } = describeChanges(ruleset, [actor.sheet, sheet], describe);
  actor.sheet = sheet;

  const tell = (limits: string[]): string =>
    `The sheet of ${actor.name} goes no further: ${formatList(limits)}.`;
  const excess = lost.length > 0 ? ` The ether takes the other ${formatList(lost)}.` : '';
  if (open.length > 0) scene.step(RULE, tell(open) + excess);
  if (hidden.length > 0)
    scene.secretly(() => scene.step(RULE, tell(hidden) + (open.length > 0 ? '' : excess)));
}
