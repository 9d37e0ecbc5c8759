import { isDeepStrictEqual } from 'node:util';
import type { Sheet } from '../rules/character-state.js';
import { Refusal } from '../rules/refusal.js';
import type { Bearing, Deed, Outcome, PlacedDeed, States } from './deed.js';
import { firstGuesses } from './first-guesses.js';
import { bearingOf, judgeDeed, type Rules } from './judging/judge-deed.js';
import { Sweep } from './judging/sweep.js';
import { assertFollowsPresent, describe } from './placing/conflicts.js';
import { Graph } from './placing/graph.js';
import { place } from './placing/place.js';
import { TimelineConflict } from './timeline-conflict.js';
import type { StoredDeed, TimelineSource } from './timeline-source.js';

export interface Written {
  readonly deed: Deed;
  /** The deed as stored, if this amends it. */
  readonly original?: PlacedDeed;
  /** The supplied rolls that came with this request. */
  readonly freshRolls?: readonly string[];
  /** It was given no date just now, and so follows all of the present. */
  readonly undated?: boolean;
}

export interface Revision {
  readonly written: readonly Written[];
  readonly retracted: readonly PlacedDeed[];
}

/** The timeline after a revision, as far as it was reached. */
export interface Revised {
  readonly graph: Graph;
  readonly stored: ReadonlyMap<string, StoredDeed>;
  /** Of every deed that was judged, in the order of the world. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
}

/** Ends an attempt: the deed was placed on a wrong guess about its verdict. */
class Misplaced extends Error {
  constructor(readonly deed: PlacedDeed) {
    super(`The verdict of ${deed.id} changes where it may be placed.`);
  }
}

/**
 * Places and judges all that a write reaches, without storing anything. Where a deed sits depends
 * on who dies in it, which only its verdict can tell. So it is placed on the likely answer, and
 * again if the verdict gives another.
 */
export async function revise(
  source: TimelineSource,
  rules: Rules,
  revision: Revision,
): Promise<Revised> {
  let conflict: unknown;
  for (const guesses of firstGuesses(revision.written)) {
    try {
      return await settle(source, rules, revision, guesses);
    } catch (error) {
      // A conflict may be the fault of the guess. If no other guess holds, it is the answer.
      if (!(error instanceof TimelineConflict || (conflict && error instanceof Refusal)))
        throw error;
      conflict ??= error;
    }
  }
  throw conflict;
}

async function settle(
  source: TimelineSource,
  rules: Rules,
  revision: Revision,
  first: readonly PlacedDeed[],
): Promise<Revised> {
  const guesses = new Map(first.map((deed) => [deed.id, deed]));
  const tried = new Set<string>();
  for (;;) {
    try {
      return await attempt(source, rules, revision, [...guesses.values()]);
    } catch (error) {
      if (!(error instanceof Misplaced)) throw error;
      const { deed } = error;
      const guess = JSON.stringify([deed.id, deed.dies, deed.games]);
      if (tried.has(guess)) {
        const why = `Who dies in ${describe(deed)} depends on when it happens`;
        throw new TimelineConflict(`${why}: give it a more exact date.`, [deed]);
      }
      tried.add(guess);
      guesses.set(deed.id, deed);
    }
  }
}

async function attempt(
  source: TimelineSource,
  rules: Rules,
  { written, retracted }: Revision,
  guesses: readonly PlacedDeed[],
): Promise<Revised> {
  const requests = new Map(written.map((one) => [one.deed.id, one]));
  const retractedIds = retracted.map(({ id }) => id);
  const graph = new Graph(source);
  graph.admit([...written.flatMap(({ original }) => original ?? []), ...retracted]);
  await graph.include(guesses.map(({ id }) => id).filter((id) => !requests.has(id)));

  await place(
    graph,
    guesses.map((guess) => fromStored(guess, graph)),
    retractedIds,
  );
  for (const { deed, undated } of written) if (undated) await assertFollowsPresent(graph, deed.id);

  const judge = (deed: PlacedDeed, before: States, fallen: readonly Sheet[]): Outcome => {
    const request = requests.get(deed.id);
    const occasion = { again: !request, freshRolls: request?.freshRolls ?? [], fallen };
    const outcome = standing(deed, !request, () => judgeDeed(rules, graph, deed, before, occasion));
    checkBearing(graph, deed, bearingOf(rules.ruleset, deed, outcome), !request);
    return outcome;
  };
  // Whether a character is born immortal depends on whether a First Death is on record.
  const births = [...guesses, ...retracted].flatMap(({ facts }) =>
    facts.kind === 'first-death' ? [facts.character] : [],
  );
  const toJudge = new Set([...guesses.map(({ id }) => id), ...births]);
  await graph.load(
    [...toJudge].flatMap((id) => graph.find(id) ?? []),
    [],
  );

  const sweep = new Sweep(source, graph, judge, rules.ruleset.games !== undefined);
  await sweep.run(toJudge, retractedIds);
  return { graph, stored: sweep.stored, outcomes: sweep.outcomes };
}

// The passes work from each deed's stored placement; a new deed has no position yet.
function fromStored(deed: PlacedDeed, graph: Graph): PlacedDeed {
  const { latest, point, position } = graph.original(deed.id) ?? { ...deed, position: '' };
  return { ...deed, latest, point, position };
}

/** What the rules refuse in a deed that already stands is the fault of the write. */
function standing(deed: Deed, stands: boolean, judge: () => Outcome): Outcome {
  try {
    return judge();
  } catch (error) {
    if (!stands || !(error instanceof Refusal)) throw error;
    throw new TimelineConflict(`This would undo ${describe(deed)}. ${error.message}`, [deed]);
  }
}

function checkBearing(graph: Graph, deed: PlacedDeed, bearing: Bearing, stands: boolean): void {
  const sameDeaths = isDeepStrictEqual(bearing.dies, deed.dies);
  if (!sameDeaths && stands) {
    throw new TimelineConflict(`This would change who dies in ${describe(deed)}.`, [deed]);
  }
  if (sameDeaths && isDeepStrictEqual(bearing.games, deed.games)) return;
  // Games bear on the order only once there is a Prize.
  if (!sameDeaths || stands || graph.hasPrize()) throw new Misplaced({ ...deed, ...bearing });
  graph.move({ ...deed, ...bearing });
}
