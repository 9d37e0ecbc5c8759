import { Refusal } from '../../rules/refusal.js';
import type { Rules } from '../judging/judge-deed.js';
import { revise } from '../revise.js';
import { TimelineConflict } from '../timeline-conflict.js';
import type { TimelineSource } from '../timeline-source.js';
import type { Batch, Fault, Sifted } from './batch.js';
import { Gathered } from './gathered.js';

export async function sift(
  source: TimelineSource,
  rules: Rules,
  batch: Batch,
  firstEntry: number,
): Promise<Sifted> {
  const refused = new Map<number, Fault>();
  const among = (count: number): Gathered => {
    const gathered = new Gathered(batch, firstEntry);
    for (const [index, candidate] of batch.candidates.slice(0, count).entries()) {
      if (!refused.has(index)) gathered.keep(gathered.next(candidate, index));
    }
    return gathered;
  };
  const judged = async ({ born, revision }: Gathered): Promise<Sifted | Fault> => {
    try {
      return { refused, born, revision, revised: await revise(source, rules, revision) };
    } catch (error) {
      if (error instanceof TimelineConflict || error instanceof Refusal) return error;
      throw error;
    }
  };
  const whole = await judged(among(Infinity));
  if (!(whole instanceof Error)) return whole;
  for (const index of batch.candidates.keys()) {
    const result = await judged(among(index + 1));
    if (result instanceof Error) refused.set(index, result);
  }
  const rest = await judged(among(Infinity));
  if (rest instanceof Error) throw rest;
  return rest;
}
