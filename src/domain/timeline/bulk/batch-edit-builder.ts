import { charactersIn, type Deed } from '../deed.js';
import type { TimelineEdit, DeedWrite } from '../timeline-edit.js';
import type { TimelineBatch } from './batch.js';

/** Collects the candidates that stand into one revision, with the births that they need. */
export class BatchEditBuilder {
  readonly born = new Set<string>();
  private readonly births: ReadonlyMap<string, Deed>;
  private readonly kept: TimelineEdit[] = [];
  private entry: number;

  constructor(
    private readonly batch: TimelineBatch,
    firstEntry: number,
  ) {
    this.births = new Map(batch.births.map((birth) => [birth.id, birth]));
    this.entry = firstEntry;
  }

  get revision(): TimelineEdit {
    return {
      written: this.kept.flatMap(({ written }) => written),
      retracted: this.kept.flatMap(({ retracted }) => retracted),
    };
  }

  /** The candidate as the next write: numbered, and led by the births that it is first to need. */
  next({ written, retracted }: TimelineEdit, index: number): TimelineEdit {
    const named = written.flatMap(({ deed }) => charactersIn(deed));
    const births = [...new Set([...named, ...(this.batch.needs?.get(index) ?? [])])]
      .flatMap((id) => (this.born.has(id) ? [] : (this.births.get(id) ?? [])))
      .map((deed): DeedWrite => ({ deed }));
    let { entry } = this;
    const numbered = (one: DeedWrite): DeedWrite =>
      one.original ? one : { ...one, deed: { ...one.deed, entry: entry++ } };
    return { written: [...births, ...written].map(numbered), retracted };
  }

  keep(revision: TimelineEdit): void {
    this.kept.push(revision);
    for (const { deed, original } of revision.written) {
      if (!original) this.entry++;
      if (this.births.has(deed.id)) this.born.add(deed.id);
    }
  }
}
