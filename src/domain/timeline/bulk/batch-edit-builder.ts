import { charactersIn, type Deed } from '../deed.js';
import type { TimelineEdit, DeedWrite } from '../timeline-edit.js';
import type { TimelineBatch } from './batch.js';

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
