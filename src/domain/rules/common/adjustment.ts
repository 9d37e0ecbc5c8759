import { upperFirst } from 'es-toolkit';
import { cloneJson } from '../../json/clone-json.js';
import type { JsonObject } from '../../json/json-object.js';
import { mergePatch, valueAt } from '../../json/merge-patch.js';
import { formatList } from '../../text/format.js';
import { hasSheet, type Actor, type WithSheet } from '../actor.js';
import type { Sheet } from '../character-state.js';
import type { DeedRules } from '../deed-rules.js';
import { adjustmentFacts, type AdjustmentFacts } from '../facts.js';
import { pointerTo, Refusal } from '../refusal.js';
import type { Scene } from '../ruleset.js';
import { assertConsistent } from '../sheets/creation.js';
import { describeChange } from '../sheets/describe-change.js';
import { describeChanges, namePool } from '../sheets/field-changes.js';
import { describeStop, limitBrokenBy, pathsOf, stopAtLimits } from '../sheets/limits.js';
import { describeNearMiss, NEAR_MISS_RULE } from '../sheets/near-miss.js';
import { findMisspeltTrait } from '../sheets/new-traits.js';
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
  const { ruleset } = scene;
  const before = sheetOnWaking(scene, character);
  const { sheet, add } = facts.fought ? expandListPatches(before as JsonObject, facts) : facts;
  const stated = withListDefaults(ruleset.sheet, sheet) as JsonObject;
  const wanted = addPatch(mergePatch(before as JsonObject, stated), add);
  const after = withinLimits(scene, wanted, facts);
  if (!scene.again && !facts.fought && !facts.insist) assertNoNearMiss(scene, before, after, facts);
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
  const { open, hidden } = describeChanges(ruleset, [before, after], describeChange);
  const cause = facts.fought
    ? `A duel leaves its mark on ${character.name}`
    : `The Storyteller adjusts the sheet of ${character.name} (${facts.reason})`;
  scene.step('C11', `${cause}: ${formatList(open) || 'nothing changes'}.`);
  if (hidden.length > 0)
    scene.secretly(() => scene.step('C11', `Unknown to the player: ${formatList(hidden)}.`));
}

// A new adjustment past a limit is refused. A stored one, or a duel's, stops at the limit.
function withinLimits(scene: Scene, wanted: JsonObject, facts: AdjustmentFacts): Sheet {
  const { ruleset } = scene;
  const stops = scene.again || facts.fought;
  const { data, error } = ruleset.sheet.safeParse(wanted);
  // A sheet that release 0.1.0 stored may be past a limit already, which is not this deed's fault.
  const own = (error?.issues ?? []).flatMap((issue) => {
    const part = findPartWith(facts, pathsOf(issue)[0] ?? []);
    return part || issue.code === 'invalid_type' ? { issue, part: part ?? 'sheet' } : [];
  });
  const flaws = own
    .filter(({ issue }) => !stops || limitBrokenBy(issue) === undefined)
    .flatMap(({ issue, part }) => toFlaws(issue, [part]));
  if (flaws.length > 0) throw Refusal.ofFields('invalid-sheet', flaws, ruleset.sheetRule);

  const asked = cloneJson<Sheet>(data ?? wanted);
  if (!stops) {
    assertConsistent(ruleset, asked, ['sheet']);
    return asked;
  }
  const sheet = stopAtLimits(
    asked,
    own.map(({ issue }) => issue),
  );
  const { open, hidden } = describeChanges(ruleset, [asked, sheet], describeStop);
  scene.warnings.push(
    ...[...open, ...hidden].map((limit) => `${upperFirst(limit)}, so it stops there.`),
    ...(ruleset.check?.(sheet) ?? []).map(({ detail }) => detail),
  );
  return sheet;
}

/** The part of the request that names this field of the sheet. */
function findPartWith(
  facts: AdjustmentFacts,
  path: readonly PropertyKey[],
): 'add' | 'sheet' | undefined {
  return (['add', 'sheet'] as const).find((part) => valueAt(facts[part], path) !== undefined);
}

function assertNoNearMiss(
  { ruleset }: Scene,
  before: Sheet,
  after: Sheet,
  facts: AdjustmentFacts,
): void {
  const trait = findMisspeltTrait(ruleset.sheet, [before, after]);
  if (!trait) return;
  const pointer = pointerTo(findPartWith(facts, trait.path) ?? 'sheet', ...trait.path);
  const detail = describeNearMiss(trait.name, trait.likely);
  throw Refusal.ofField('invalid-sheet', pointer, detail, NEAR_MISS_RULE);
}

function recordTransfers(
  { ruleset, ledger, warnings }: Scene,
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
    if (shortfall > 0)
      warnings.push(
        `${shortfall} ${namePool(ruleset, pool)} was lacking, and came from the source.`,
      );
    ledger.record({ from: 'source', to: character, pool, amount: shortfall, reason: 'shortfall' });

    const gain = held - shortfall - (opening[pool] ?? 0);
    const [from, to] = gain > 0 ? (['source', character] as const) : ([character, drain] as const);
    ledger.record({ from, to, pool, amount: Math.abs(gain), reason });
  }
}
