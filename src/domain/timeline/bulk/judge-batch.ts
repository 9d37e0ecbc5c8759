import type { PlacedDeed } from '../deed.js';
import { evaluateEdit } from '../evaluate-edit.js';
import type { Rules } from '../judging/judge-deed.js';
import { InMemoryTimeline } from '../memory/in-memory-timeline.js';
import { isRejection } from '../timeline-conflict.js';
import type { TimelineEdit } from '../timeline-edit.js';
import type { TimelineSource } from '../timeline-source.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';
import { BatchEditBuilder } from './batch-edit-builder.js';
import { BatchValidator, type Roster } from './batch-validator.js';
import type { TimelineBatch, Rejection, BatchResult } from './batch.js';
import { findTrackedCharacters } from './tracked-characters.js';

/** The campaign that a batch is sifted against. */
export interface Setting {
  readonly source: TimelineSource;
  readonly roster: Roster;
  readonly rules: Rules;
  readonly strict: boolean;
  readonly firstEntry: number;
}

/** Judges a batch whole. Only if that fails are its rows tried in turn, and the rest judged whole. */
export async function judgeBatch(setting: Setting, batch: TimelineBatch): Promise<BatchResult> {
  const { source, roster, rules, strict, firstEntry } = setting;
  const all = new BatchEditBuilder(batch, firstEntry);
  for (const [index, candidate] of batch.candidates.entries()) {
    all.keep(all.next(candidate, index));
    await yieldToEventLoop();
  }
  const { born, revision } = all;
  try {
    const revised = await evaluateEdit(source, rules, revision);
    await new BatchValidator(new InMemoryTimeline(source), roster, { ...rules, strict }).accept(
      revision,
      revised,
    );
    return { refused: new Map(), born, edit: revision, result: revised };
  } catch (error) {
    if (!isRejection(error)) throw error;
  }
  const rest = await oneByOne(setting, batch, revision);
  return { ...rest, result: await evaluateEdit(source, rules, rest.edit) };
}

/** Writes each row to a copy of the timeline in memory. */
async function oneByOne(
  { source, roster, rules, strict, firstEntry }: Setting,
  batch: TimelineBatch,
  all: TimelineEdit,
): Promise<Omit<BatchResult, 'result'>> {
  const mirror = new InMemoryTimeline(source);
  const referee = new BatchValidator(mirror, roster, { ...rules, strict });
  const watched = await findTrackedCharacters(mirror, rules.ruleset, all);
  const trial: TimelineSource = {
    load: (wanted) => mirror.load(wanted),
    history(marks, ids) {
      const followed = marks.filter(({ character }) => watched.has(character));
      return mirror.history(marks, ids, followed);
    },
  };
  const now = (deed: PlacedDeed): PlacedDeed => mirror.store.find(deed.id)?.deed ?? deed;
  const standing = new BatchEditBuilder(batch, firstEntry);
  const refused = new Map<number, Rejection>();

  for (const [index, candidate] of batch.candidates.entries()) {
    const row = standing.next(candidate, index);
    // Earlier rows may have moved what this one amends.
    const revision = {
      written: row.written.map((one) => ({ ...one, original: one.original && now(one.original) })),
      retracted: row.retracted.map(now),
    };
    try {
      const revised = await evaluateEdit(trial, rules, revision);
      await referee.accept(revision, revised);
      mirror.apply(revision, revised);
      standing.keep(row);
    } catch (error) {
      if (!isRejection(error)) throw error;
      refused.set(index, error);
    }
    await yieldToEventLoop();
  }

  const { born, revision } = standing;
  const written = revision.written.map((one) => {
    const { dies = [], games = [] } = mirror.store.find(one.deed.id)?.deed ?? {};
    return { ...one, bearing: { dies, games } };
  });
  return { refused, born, edit: { ...revision, written } };
}
