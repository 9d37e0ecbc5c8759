import type { PlacedDeed } from '../deed.js';
import { evaluateEdit } from '../evaluate-edit.js';
import type { Rules } from '../judging/judge-deed.js';
import { InMemoryTimeline } from '../memory/in-memory-timeline.js';
import { isRejection, type TimelineEdit } from '../timeline-edit.js';
import type { TimelineSource } from '../timeline-source.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';
import { BatchValidator, type Roster } from './batch-validator.js';
import { BatchEditBuilder, type TimelineBatch, type Rejection, type BatchResult } from './batch.js';
import { findTrackedCharacters } from './tracked-characters.js';

/** The campaign that a batch is judged against. */
export interface BatchContext {
  readonly source: TimelineSource;
  readonly roster: Roster;
  readonly rules: Rules;
  readonly strict: boolean;
  readonly firstEntry: number;
}

/** Judges a batch as one edit. If that fails, finds the refused rows and judges the rest. */
export async function judgeBatch(
  context: BatchContext,
  batch: TimelineBatch,
): Promise<BatchResult> {
  const { source, roster, rules, strict, firstEntry } = context;
  const all = new BatchEditBuilder(batch, firstEntry);
  for (const [index, candidate] of batch.candidates.entries()) {
    all.accept(all.next(candidate, index));
    await yieldToEventLoop();
  }
  const { born, edit } = all;
  try {
    const result = await evaluateEdit(source, rules, edit);
    const memory = new InMemoryTimeline(source);
    await new BatchValidator(memory, roster, { ...rules, strict }).accept(edit, result);
    return { refused: new Map(), born, edit, result };
  } catch (error) {
    if (!isRejection(error)) throw error;
  }
  const rest = await judgeOneByOne(context, batch, edit);
  return { ...rest, result: await evaluateEdit(source, rules, rest.edit) };
}

/** Tries each row in turn on a copy of the timeline in memory. */
async function judgeOneByOne(
  { source, roster, rules, strict, firstEntry }: BatchContext,
  batch: TimelineBatch,
  all: TimelineEdit,
): Promise<Omit<BatchResult, 'result'>> {
  const memory = new InMemoryTimeline(source);
  const validator = new BatchValidator(memory, roster, { ...rules, strict });
  const tracked = await findTrackedCharacters(memory, rules.ruleset, all);
  const trial: TimelineSource = {
    load: (selection) => memory.load(selection),
    history(starts, ids) {
      const followed = starts.filter(({ character }) => tracked.has(character));
      return memory.history(starts, ids, followed);
    },
  };
  const current = (deed: PlacedDeed): PlacedDeed => memory.store.find(deed.id)?.deed ?? deed;
  const accepted = new BatchEditBuilder(batch, firstEntry);
  const refused = new Map<number, Rejection>();

  for (const [index, candidate] of batch.candidates.entries()) {
    const row = accepted.next(candidate, index);
    // Earlier rows may have moved the deeds that this row amends.
    const edit = {
      written: row.written.map((write) => ({
        ...write,
        original: write.original && current(write.original),
      })),
      retracted: row.retracted.map(current),
    };
    try {
      const result = await evaluateEdit(trial, rules, edit);
      await validator.accept(edit, result);
      memory.apply(edit, result);
      accepted.accept(row);
    } catch (error) {
      if (!isRejection(error)) throw error;
      refused.set(index, error);
    }
    await yieldToEventLoop();
  }

  const { born, edit } = accepted;
  const written = edit.written.map((write) => {
    const { dies = [], games = [] } = memory.store.find(write.deed.id)?.deed ?? {};
    return { ...write, casualties: { dies, games } };
  });
  return { refused, born, edit: { ...edit, written } };
}
