import type { Progress } from '../../cli/terminal/progress-bar.js';
import { plan, type Pair } from './plan-sync.js';
import type { Tally } from './sync-report.js';
import { PageRefused, type OwnedPage, type Page, type Target } from './sync-target.js';

export interface Pass {
  readonly dryRun: boolean;
  readonly signal: AbortSignal;
  readonly progress: Pick<Progress, 'begin' | 'advance'>;
  readonly tally: Tally;
  /** The page that a record was merged into, if it was. */
  readonly heirOf: (record: string) => Promise<Page | undefined>;
}

/** Makes a target hold these pages and no others. Any step can be the last, and be run again. */
export class Publication<Owned extends OwnedPage> {
  private readonly titles: ReadonlySet<string>;
  /** The pages yet to move, by the title that each has now. */
  private readonly leaving = new Map<string, Pair<Owned>>();
  private readonly started = new Set<Pair<Owned>>();
  private readonly parked = new Map<Pair<Owned>, Owned>();

  constructor(
    private readonly target: Target<Owned>,
    private readonly pages: readonly Page[],
    private readonly pass: Pass,
  ) {
    this.titles = new Set(pages.map(({ title }) => title));
  }

  async run(): Promise<void> {
    const { target, pages, pass } = this;
    const { gone, kept, fresh } = plan(pages, await target.list(pages), target);
    const moving = kept.filter(({ owned, page }) => !target.isInPlace(owned, page));
    const staying = kept.filter(({ owned, page }) => target.isInPlace(owned, page));
    const stale = staying.filter(({ owned, page }) => !target.isCurrent(owned, page));
    pass.tally.unchanged = staying.length - stale.length;
    pass.progress.begin('Publishing', gone.length + moving.length + stale.length + fresh.length);

    // What became secret goes first.
    for (const owned of gone) await this.takeDown(owned);
    for (const pair of moving) this.leaving.set(pair.owned.title, pair);
    for (const pair of moving) await this.move(pair);
    for (const { owned, page } of stale)
      await this.step('updated', owned.title, () => target.update(owned, page));
    for (const page of fresh) await this.step('created', page.title, () => target.create(page));
  }

  private takeDown(owned: Owned): Promise<void> {
    return this.step('takenDown', owned.title, async () =>
      this.target.takeDown(owned, await this.pass.heirOf(owned.record)),
    );
  }

  /** Whoever holds the new title leaves first. In a ring, one page steps aside. */
  private async move(pair: Pair<Owned>): Promise<void> {
    if (this.started.has(pair)) return;
    this.started.add(pair);
    const { target } = this;
    const { page } = pair;
    const holder = this.leaving.get(page.title);
    const ring = holder && holder !== pair && this.started.has(holder) ? holder : undefined;
    if (holder) await this.move(holder);
    await this.step('moved', `${pair.owned.title} → ${page.title}`, async () => {
      const parking = ring && target.parkingFor(ring.owned);
      if (parking) this.parked.set(ring, await target.move(ring.owned, parking, true));
      const from = this.parked.get(pair) ?? pair.owned;
      const vacate = from !== pair.owned || this.titles.has(from.title);
      const moved = await target.move(from, page.title, vacate);
      if (!target.isCurrent(moved, page)) await target.update(moved, page);
    });
    this.leaving.delete(pair.owned.title);
  }

  private async step(
    action: Parameters<Tally['add']>[0],
    title: string,
    work: () => Promise<void>,
  ): Promise<void> {
    const { dryRun, signal, tally, progress } = this.pass;
    signal.throwIfAborted();
    try {
      if (!dryRun) await work();
      tally.add(action, title);
    } catch (error) {
      if (!(error instanceof PageRefused)) throw error;
      tally.skip(title, error.message);
    }
    progress.advance(1);
  }
}
