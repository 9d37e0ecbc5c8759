// A worker thread loads this file, so it must import nothing of Nest's or the database's.
import { setImmediate } from 'node:timers/promises';
import { Problem } from '../../../core/api/problems/problem.js';
import type { Rules } from '../../../domain/rules/duelling/fighters.js';
import {
  simulateGames,
  type Forecast,
  type GameOdds,
} from '../../../domain/rules/duelling/game-odds.js';
import { simulateDuels, type Match, type Odds } from '../../../domain/rules/duelling/odds.js';
import type { Simulation } from '../../../domain/rules/duelling/simulation.js';
import type { Options } from '../../../domain/rules/options.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';

/** How long a simulation runs before it yields. Not a count of duels, since their lengths vary widely. */
const TIME_SLICE_MS = 2;

export interface InputsByKind {
  duel: Match;
  game: Forecast;
}

export interface ResultsByKind {
  duel: Odds;
  game: GameOdds;
}

export type SimulationKind = keyof InputsByKind;

/** All that a simulation needs besides its ruleset, as data that can be sent to a thread. */
export interface SimulationTask<Kind extends SimulationKind = SimulationKind> {
  readonly kind: Kind;
  readonly input: InputsByKind[Kind];
  readonly options: Options;
  readonly maxSeconds: number;
  /** One number in shared memory, which the main thread sets to 1 once the caller has left. */
  readonly abandoned: Int32Array;
}

const SIMULATORS: {
  [Kind in SimulationKind]: (
    rules: Rules,
    input: InputsByKind[Kind],
  ) => Simulation<ResultsByKind[Kind]>;
} = { duel: simulateDuels, game: simulateGames };

/** Runs a task in short slices, between which the thread's other work has its turn. */
export async function runTask<Kind extends SimulationKind>(
  ruleset: Ruleset,
  { kind, input, options, maxSeconds, abandoned }: SimulationTask<Kind>,
): Promise<ResultsByKind[Kind]> {
  const simulation = SIMULATORS[kind]({ ruleset, options }, input);
  let spentMs = 0;
  while (spentMs < maxSeconds * 1000) {
    if (Atomics.load(abandoned, 0)) throw callerLeft();
    const startedAt = performance.now();
    do {
      const step = simulation.next();
      if (step.done) return step.value;
    } while (performance.now() - startedAt < TIME_SLICE_MS);
    spentMs += performance.now() - startedAt;
    await setImmediate();
  }
  const detail = `These duels take over ${maxSeconds} seconds, which is the limit. Ask for fewer trials.`;
  throw Problem.ofField('invalid-action', '/trials', detail);
}

export function callerLeft(): Problem {
  return new Problem('invalid-request', 'The caller left before the odds were known.');
}
