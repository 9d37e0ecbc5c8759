import { Refusal } from '../rules/refusal.js';
import { placedDeed, describeDeed, type PlacedDeed } from './deed.js';
import { firstGuesses, GuessChecker } from './guesses.js';
import { assertNoDeedBeforeHiddenWaking } from './hidden-waking.js';
import { casualtiesOf, judgeDeed, type Rules } from './judging/judge-deed.js';
import { Rejudger, type Judge } from './judging/rejudger.js';
import { assertFollowsPresent } from './placing/conflicts.js';
import { DeedGraph } from './placing/deed-graph.js';
import { place } from './placing/place.js';
import {
  isRejection,
  TimelineConflict,
  newDeedIds,
  type EditResult,
  type TimelineEdit,
} from './timeline-edit.js';
import type { TimelineSource } from './timeline-source.js';
import { mapYielding } from './yield-to-event-loop.js';

/** Ends an attempt: the deeds were placed on wrong guesses about their verdicts. */
class MisplacedError extends Error {
  constructor(readonly deeds: readonly PlacedDeed[]) {
    super('A verdict changes where its deed may be placed.');
  }
}

/**
 * Places and judges all that an edit affects, without storing anything. Where a deed is placed
 * depends on who dies in it, which only its verdict can tell. So a deed is placed on a guess, and
 * placed again if the verdict differs.
 */
export async function evaluateEdit(
  source: TimelineSource,
  rules: Rules,
  edit: TimelineEdit,
): Promise<EditResult> {
  let conflict: unknown;
  for await (const guesses of firstGuesses(edit.written)) {
    try {
      return await attemptUntilStable(source, rules, edit, guesses);
    } catch (error) {
      // A wrong guess can cause a conflict. If no other guess works, the first conflict is thrown.
      if (!(error instanceof TimelineConflict || (conflict && error instanceof Refusal)))
        throw error;
      conflict ??= error;
    }
  }
  throw conflict;
}

async function attemptUntilStable(
  source: TimelineSource,
  rules: Rules,
  edit: TimelineEdit,
  first: readonly PlacedDeed[],
): Promise<EditResult> {
  const guesses = new Map(first.map((deed) => [deed.id, deed]));
  const tried = new Set<string>();
  for (;;) {
    try {
      return await attempt(source, rules, edit, [...guesses.values()]);
    } catch (error) {
      if (!(error instanceof MisplacedError)) throw error;
      for (const deed of error.deeds) {
        const guess = JSON.stringify([deed.id, deed.dies, deed.games]);
        if (tried.has(guess)) {
          const why = `Who dies in ${describeDeed(rules.kinds, deed)} depends on when it happens`;
          throw new TimelineConflict(`${why}: give it a more exact date.`, [deed]);
        }
        tried.add(guess);
        guesses.set(deed.id, deed);
      }
    }
  }
}

async function attempt(
  source: TimelineSource,
  rules: Rules,
  edit: TimelineEdit,
  guesses: readonly PlacedDeed[],
): Promise<EditResult> {
  const { written, retracted, restores } = edit;
  const requests = new Map(written.map((one) => [one.deed.id, one]));
  const retractedIds = retracted.map(({ id }) => id);
  const graph = new DeedGraph(source, newDeedIds(edit), rules.kinds);
  const originals = [...written.flatMap(({ original }) => original ?? []), ...retracted];
  await graph.addStored(originals);
  await graph.include(guesses.map(({ id }) => id).filter((id) => !requests.has(id)));

  const unplaced = await mapYielding(guesses, (guess) => withStoredPlacement(guess, graph));
  await place(graph, unplaced, retractedIds);
  for (const { deed, undated } of written) if (undated) await assertFollowsPresent(graph, deed.id);

  const checker = new GuessChecker(graph);
  const judge: Judge = (deed, before, deadSheets) => {
    if (checker.postpones(deed)) return undefined;
    const request = requests.get(deed.id);
    const outcome =
      restores?.outcomes?.get(deed.id) ??
      judgeDeed(rules, graph, deed, before, deadSheets, restores ? undefined : request);
    checker.check(deed, casualtiesOf(rules.ruleset, deed, outcome), !request);
    return outcome;
  };
  // Whether a character is born immortal depends on whether a First Death is on record.
  const births = [...guesses, ...originals].flatMap(({ facts }) =>
    facts.kind === 'first-death' ? [facts.character] : [],
  );
  const toJudge = new Set([...guesses.map(({ id }) => id), ...births]);
  const loaded = [...toJudge].flatMap((id) => graph.find(id) ?? []);
  await graph.load(loaded, []);

  const rejudger = new Rejudger(source, graph, judge, rules.ruleset.games !== undefined);
  await rejudger.run(toJudge, retractedIds).catch((error: unknown) => {
    // After a wrong guess, a refusal may be caused by the guess alone.
    if (checker.misplaced.length === 0 || !isRejection(error)) throw error;
  });
  if (checker.misplaced.length > 0) throw new MisplacedError(checker.misplaced);
  const stated = written.flatMap(({ deed, isCopy }) => (isCopy ? [] : deed));
  await assertNoDeedBeforeHiddenWaking(graph, stated);
  return { graph, stored: rejudger.stored, outcomes: rejudger.outcomes };
}

// The passes work from each deed's stored placement; a new deed has no position yet.
function withStoredPlacement(deed: PlacedDeed, graph: DeedGraph): PlacedDeed {
  const { latest, point } = deed;
  return placedDeed(deed, deed, graph.original(deed.id) ?? { latest, point, position: '' });
}
