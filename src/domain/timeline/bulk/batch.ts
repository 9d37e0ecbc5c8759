import type { BirthFacts } from '../../rules/facts.js';
import type { Refusal } from '../../rules/refusal.js';
import { charactersIn, type Deed } from '../deed.js';
import type { TimelineConflict, EditResult, TimelineEdit, DeedWrite } from '../timeline-edit.js';

/**
 * The rows of an import. A new deed's `entry` is ignored: accepted deeds are numbered in the order
 * given, with each birth just ahead of the first candidate that needs it.
 */
export interface TimelineBatch {
  /**
   * Each row's births, First Deaths and beheadings, which are accepted or refused together. No deed
   * is in two candidates, and each has a date, if only `unknown`. Everyone whom a deed names is
   * stored, born in the same candidate, or in `births`.
   */
  readonly candidates: readonly TimelineEdit[];
  /** The births of new characters whom rows only name. Each is kept if an accepted row needs it. */
  readonly births: readonly Deed<BirthFacts>[];
  /** By candidate: the `births` that it needs but its deeds do not name, such as a teacher's. */
  readonly needs?: ReadonlyMap<number, readonly string[]>;
}

/** Why a row was refused. The message may mention characters who end up not being created. */
export type Rejection = TimelineConflict | Refusal;

export interface BatchResult {
  /** By the candidate's index, in rising order. */
  readonly refused: ReadonlyMap<number, Rejection>;
  /** The ids of the `births` that are kept. */
  readonly born: ReadonlySet<string>;
  /** All accepted deeds, numbered. */
  readonly edit: TimelineEdit;
  readonly result: EditResult;
}

/** Collects accepted candidates into one edit, with the births that they need. */
export class BatchEditBuilder {
  readonly born = new Set<string>();
  private readonly births: ReadonlyMap<string, Deed>;
  private readonly accepted: TimelineEdit[] = [];
  private entry: number;

  constructor(
    private readonly batch: TimelineBatch,
    firstEntry: number,
  ) {
    this.births = new Map(batch.births.map((birth) => [birth.id, birth]));
    this.entry = firstEntry;
  }

  get edit(): TimelineEdit {
    return {
      written: this.accepted.flatMap(({ written }) => written),
      retracted: this.accepted.flatMap(({ retracted }) => retracted),
    };
  }

  /** Numbers the candidate as the next write, after the births that no earlier candidate needed. */
  next({ written, retracted }: TimelineEdit, index: number): TimelineEdit {
    const named = written.flatMap(({ deed }) => charactersIn(deed));
    const births = [...new Set([...named, ...(this.batch.needs?.get(index) ?? [])])]
      .flatMap((id) => (this.born.has(id) ? [] : (this.births.get(id) ?? [])))
      .map((deed): DeedWrite => ({ deed }));
    let { entry } = this;
    const numbered = (write: DeedWrite): DeedWrite =>
      write.original ? write : { ...write, deed: { ...write.deed, entry: entry++ } };
    return { written: [...births, ...written].map(numbered), retracted };
  }

  accept(edit: TimelineEdit): void {
    this.accepted.push(edit);
    for (const { deed, original } of edit.written) {
      if (!original) this.entry++;
      if (this.births.has(deed.id)) this.born.add(deed.id);
    }
  }
}
