import { difference } from 'es-toolkit';
import { cloneJson } from '../../json/clone-json.js';
import type { JsonObject } from '../../json/json-object.js';
import { mergePatch, valueAt } from '../../json/merge-patch.js';
import { formatList } from '../../text/format.js';
import { hasSheet, type Actor, type WithSheet } from '../actor.js';
import type { Sheet } from '../character-state.js';
import type { DeedRules } from '../deed-rules.js';
import { adjustmentFacts, type AdjustmentFacts } from '../facts.js';
import { Refusal, type Flaw } from '../refusal.js';
import type { Scene } from '../ruleset.js';
import { changesBetween } from '../sheets/changes.js';
import { assertConsistent } from '../sheets/creation.js';
import { toFlaws } from '../sheets/parse.js';
import { withListDefaults } from '../sheets/partial-sheet.js';
import { addPatch, expandListPatches } from '../sheets/patches.js';
import { sheetOnWaking, withLatentPools } from './life.js';

/** The Storyteller's own change to a sheet. */
export const ADJUSTMENT_RULES: DeedRules<AdjustmentFacts> = {
  name: 'adjustment',
  schema: adjustmentFacts,
  judge: (scene, facts, { actor }) => judgeAdjustment(scene, actor(facts.character), facts),
  describe: ({ character }, nameOf) => `the adjustment of ${nameOf(character)}`,
};

function judgeAdjustment(scene: Scene, character: Actor, facts: AdjustmentFacts): void {
  if (!hasSheet(character)) {
    throw new Refusal('impossible-deed', 'A mortal has no sheet to adjust.', { rule: 'C6' });
  }
  const before = sheetOnWaking(scene, character);
  const { sheet, add } = facts.fought ? expandListPatches(before as JsonObject, facts) : facts;
  const stated = withListDefaults(scene.ruleset.sheet, sheet) as JsonObject;
  const wanted = addPatch(mergePatch(before as JsonObject, stated), add);
  const after = withinLimits(scene, wanted, facts);
  const { ruleset } = scene;
  if (character.latent) {
    // C6: a pre-immortal's pools stay empty, so this changes what they will hold on waking.
    scene.ledger.drain(character, 'ether', 'adjustment');
    Object.assign(character, withLatentPools(ruleset, after));
  } else {
    character.sheet = after;
    recordTransfers(scene, character, before, wanted, facts);
  }

  if (ruleset.games?.of(before) !== ruleset.games?.of(after)) {
    const detail = 'To change the Game, correct the starting sheet.';
    throw Refusal.ofFields('invalid-sheet', [{ pointer: '/sheet', detail }]);
  }
  const describeChanges = (was: Sheet, now: Sheet): string[] =>
    changesBetween(character.id, was, now).map(
      ({ field, before, after }) => `${field} from ${formatValue(before)} to ${formatValue(after)}`,
    );
  const redact = (whole: Sheet): Sheet => ruleset.redact?.(whole) ?? whole;
  const open = describeChanges(redact(before), redact(after));
  const hidden = difference(describeChanges(before, after), open);
  const cause = facts.fought
    ? `A duel leaves its mark on ${character.name}`
    : `The Storyteller adjusts ${character.name} (${facts.reason})`;
  scene.step('C11', `${cause}: ${formatList(open) || 'nothing changes'}.`);
  if (hidden.length > 0)
    scene.secretly(() => scene.step('C11', `Unknown to the player: ${formatList(hidden)}.`));
}

// A new adjustment past a limit is refused. A stored one, or a duel's, stops at the limit.
function withinLimits(scene: Scene, wanted: JsonObject, facts: AdjustmentFacts): Sheet {
  const { ruleset } = scene;
  const clamps = scene.again || facts.fought;
  const flaws: Flaw[] = [];
  const { data, error } = ruleset.sheet.safeParse(wanted);
  let sheet = cloneJson<JsonObject>(data ?? wanted);
  for (const issue of error?.issues ?? []) {
    const path =
      issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    const added = valueAt(facts.add, path) !== undefined;
    // Gains can carry a sheet past what may be typed in; that is not this deed's fault.
    if (!added && valueAt(facts.sheet, path) === undefined && issue.code !== 'invalid_type')
      continue;
    const limit = limitBrokenBy(issue);
    if (limit === undefined || !clamps) {
      flaws.push(...toFlaws(issue, [added ? 'add' : 'sheet']));
    } else if (added) {
      const patch = issue.path.reduceRight<unknown>((inner, key) => ({ [key]: inner }), limit);
      sheet = mergePatch(sheet, patch as JsonObject);
      scene.warnings.push(`${issue.path.join('.')} stops at its limit of ${limit}.`);
    }
  }
  if (flaws.length > 0) throw Refusal.ofFields('invalid-sheet', flaws, ruleset.sheetRule);
  if (!clamps) assertConsistent(ruleset, sheet, ['sheet']);
  else scene.warnings.push(...(ruleset.check?.(sheet) ?? []).map(({ detail }) => detail));
  return sheet;
}

function limitBrokenBy(issue: Parameters<typeof toFlaws>[0]): number | undefined {
  if (issue.code === 'too_small' && issue.origin === 'number') return Number(issue.minimum);
  if (issue.code === 'too_big' && issue.origin === 'number') return Number(issue.maximum);
  return undefined;
}

function recordTransfers(
  { ledger, warnings }: Scene,
  character: WithSheet,
  was: Sheet,
  wanted: Sheet,
  { fought }: AdjustmentFacts,
): void {
  const drain = fought ? 'spent' : 'ether';
  const reason = fought ? 'duel' : 'adjustment';
  const opening = ledger.balances(was);
  const asked = ledger.balances(wanted);
  for (const [pool, held] of Object.entries(ledger.balances(character.sheet))) {
    const shortfall = Math.max(0, -(asked[pool] ?? 0));
    if (shortfall > 0) warnings.push(`${shortfall} ${pool} was lacking, and came from the source.`);
    ledger.record({ from: 'source', to: character, pool, amount: shortfall, reason: 'shortfall' });

    const gain = held - shortfall - (opening[pool] ?? 0);
    const [from, to] = gain > 0 ? (['source', character] as const) : ([character, drain] as const);
    ledger.record({ from, to, pool, amount: Math.abs(gain), reason });
  }
}

function formatValue(value: unknown): string {
  return value === null ? 'none' : JSON.stringify(value);
}
