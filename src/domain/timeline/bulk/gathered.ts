import { charactersIn, type Deed } from '../deed.js';
import type { Revision, Written } from '../revise.js';
import type { Batch } from './batch.js';

/** Collects the candidates that stand into one revision, with the births that they need. */
export class Gathered {
  readonly born = new Set<string>();
  private readonly births: ReadonlyMap<string, Deed>;
  private readonly kept: Revision[] = [];
  private entry: number;

  constructor(
    private readonly batch: Batch,
    firstEntry: number,
  ) {
    this.births = new Map(batch.births.map((birth) => [birth.id, birth]));
    this.entry = firstEntry;
  }

  get revision(): Revision {
    return {
      written: this.kept.flatMap(({ written }) => written),
      retracted: this.kept.flatMap(({ retracted }) => retracted),
    };
  }

  /** The candidate as the next write: numbered, and led by the births that it is first to need. */
  next({ written, retracted }: Revision, index: number): Revision {
    const named = written.flatMap(({ deed }) => charactersIn(deed));
    const births = [...new Set([...named, ...(this.batch.needs?.get(index) ?? [])])]
      .flatMap((id) => (this.born.has(id) ? [] : (this.births.get(id) ?? [])))
      .map((deed): Written => ({ deed }));
    let { entry } = this;
    const numbered = (one: Written): Written =>
      one.original ? one : { ...one, deed: { ...one.deed, entry: entry++ } };
    return { written: [...births, ...written].map(numbered), retracted };
  }

  keep(revision: Revision): void {
    this.kept.push(revision);
    for (const { deed, original } of revision.written) {
      if (!original) this.entry++;
      if (this.births.has(deed.id)) this.born.add(deed.id);
    }
  }
}
