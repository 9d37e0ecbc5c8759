import { memoize } from 'es-toolkit/function';
import { Problem } from '../../../core/api/problems/problem.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { RULESETS } from '../../../domain/rules/rulesets/index.js';
import { loadRulesetFiles } from '../../rulesets/load-ruleset-files.js';
import {
  runTask,
  type ResultsByKind,
  type SimulationKind,
  type SimulationTask,
} from './simulation-task.js';

/** Functions cannot be sent to a thread, so the thread loads its own copy of the ruleset. */
export interface WorkerRequest<Kind extends SimulationKind = SimulationKind> {
  /** A built-in ruleset has no `file`. */
  readonly ruleset: Pick<Ruleset, 'id' | 'version'> & { readonly file?: string };
  readonly task: SimulationTask<Kind>;
}

/** An error loses its class and fields between threads, so a refusal is sent as data. */
export type WorkerReply<Kind extends SimulationKind = SimulationKind> =
  | { readonly result: ResultsByKind[Kind] }
  | { readonly problem: Pick<Problem, 'code' | 'message' | 'details'> }
  /** The ruleset's file no longer gives what it gave the main thread. */
  | { readonly lacksRuleset: true };

const loadFile = memoize(
  (file: string) => loadRulesetFiles([file]).catch(() => []) as Promise<Ruleset[]>,
);

export default async function simulate(request: WorkerRequest): Promise<WorkerReply> {
  const { id, version, file } = request.ruleset;
  const rulesets = file ? await loadFile(file) : RULESETS;
  const ruleset = rulesets.find((one) => one.id === id && one.version === version);
  if (!ruleset) return { lacksRuleset: true };
  try {
    return { result: await runTask(ruleset, request.task) };
  } catch (error) {
    if (!(error instanceof Problem || error instanceof Refusal)) throw error;
    const { code, message, details } = error;
    return { problem: { code, message, details } };
  }
}
