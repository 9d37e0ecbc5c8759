import type { PlacedDeed } from '../deed.js';
import type { Rules } from '../judging/judge-deed.js';
import { Mirror } from '../memory/in-memory-timeline.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';
import { revise, type TimelineEdit } from '../evaluate-edit.js';
import { isFault } from '../timeline-conflict.js';
import type { TimelineSource } from '../timeline-source.js';
import type { TimelineBatch, Fault, BatchResult } from './batch.js';
import { Gathered } from './batch-edit-builder.js';
import { Referee, type Roster } from './batch-validator.js';
import { watchedIn } from './tracked-characters.js';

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
  const all = new Gathered(batch, firstEntry);
  for (const [index, candidate] of batch.candidates.entries()) {
    all.keep(all.next(candidate, index));
    await yieldToEventLoop();
  }
  const { born, revision } = all;
  try {
    const revised = await revise(source, rules, revision);
    await new Referee(new Mirror(source), roster, rules.ruleset, strict).admit(revision, revised);
    return { refused: new Map(), born, revision, revised };
  } catch (error) {
    if (!isFault(error)) throw error;
  }
  const rest = await oneByOne(setting, batch, revision);
  return { ...rest, revised: await revise(source, rules, rest.revision) };
}

/** Writes each row to a copy of the timeline in memory. */
async function oneByOne(
  { source, roster, rules, strict, firstEntry }: Setting,
  batch: TimelineBatch,
  all: TimelineEdit,
): Promise<Omit<BatchResult, 'revised'>> {
  const mirror = new Mirror(source);
  const referee = new Referee(mirror, roster, rules.ruleset, strict);
  const watched = await watchedIn(mirror, rules.ruleset, all);
  const trial: TimelineSource = {
    load: (wanted) => mirror.load(wanted),
    history(marks, ids) {
      const followed = marks.filter(({ character }) => watched.has(character));
      return mirror.history(marks, ids, followed);
    },
  };
  const now = (deed: PlacedDeed): PlacedDeed => mirror.shelf.find(deed.id)?.deed ?? deed;
  const standing = new Gathered(batch, firstEntry);
  const refused = new Map<number, Fault>();

  for (const [index, candidate] of batch.candidates.entries()) {
    const row = standing.next(candidate, index);
    // Earlier rows may have moved what this one amends.
    const revision = {
      written: row.written.map((one) => ({ ...one, original: one.original && now(one.original) })),
      retracted: row.retracted.map(now),
    };
    try {
      const revised = await revise(trial, rules, revision);
      await referee.admit(revision, revised);
      mirror.take(revision, revised);
      standing.keep(row);
    } catch (error) {
      if (!isFault(error)) throw error;
      refused.set(index, error);
    }
    await yieldToEventLoop();
  }

  const { born, revision } = standing;
  const written = revision.written.map((one) => {
    const { dies = [], games = [] } = mirror.shelf.find(one.deed.id)?.deed ?? {};
    return { ...one, bearing: { dies, games } };
  });
  return { refused, born, revision: { ...revision, written } };
}
