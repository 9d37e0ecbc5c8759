import { partition } from 'es-toolkit';
import { toRecordKey } from '../wiki-pages/marked-section.js';
import { FullTexts } from './full-texts.js';
import { runStep, type PublishContext } from './publish-step.js';
import type { PublishedSection, SyncTarget, WikiPage } from './sync-target.js';

interface SectionMatch<Section> {
  readonly section: Section;
  readonly page: WikiPage;
}

/** Makes a target hold exactly the given pages. It is safe to stop after any step and run again. */
export class PagePublisher<Section extends PublishedSection> {
  private readonly titles: ReadonlySet<string>;
  private readonly pagesByRecord: ReadonlyMap<string, WikiPage>;
  /** The sections that have yet to move, by their current title. */
  private readonly pendingMoves = new Map<string, SectionMatch<Section>>();
  private readonly startedMoves = new Set<SectionMatch<Section>>();
  /** The sections that were moved to a temporary title to break a cycle of renames. */
  private readonly parked = new Map<SectionMatch<Section>, Section>();

  constructor(
    private readonly target: SyncTarget<Section>,
    private readonly pages: readonly WikiPage[],
    private readonly context: PublishContext,
  ) {
    this.titles = new Set(pages.map(({ title }) => title));
    this.pagesByRecord = new Map(pages.map((page) => [toRecordKey(page), page]));
  }

  async run(): Promise<void> {
    const { target, pages } = this;
    const { report, progress, source } = this.context;
    const fullTexts = new FullTexts(() => source.pagesWithSecrets(target.format));
    const sections = await target.list(this.pagesByRecord, fullTexts);
    const matches = this.match(sections);
    // A section is obsolete if its record no longer has a page, or if it duplicates another section.
    const obsolete = sections.filter((section) => matches.get(section.record)?.section !== section);
    const newPages = pages.filter((page) => !matches.has(toRecordKey(page)));
    const [staying, moving] = partition([...matches.values()], ({ section, page }) =>
      target.isInPlace(section, page),
    );
    const stale = staying.filter(({ section, page }) => !target.isCurrent(section, page));
    report.unchanged = staying.length - stale.length;
    progress.begin('Publishing', obsolete.length + moving.length + stale.length + newPages.length);

    // Take-downs come first, since their records may have become secret.
    for (const section of obsolete) await this.takeDown(section);
    for (const match of moving) this.pendingMoves.set(match.section.title, match);
    for (const match of moving) await this.move(match);
    for (const { section, page } of stale)
      await runStep(this.context, 'updated', section.title, () => target.update(section, page));
    for (const page of newPages)
      await runStep(this.context, 'created', page.title, () => target.create(page));
  }

  /** Matches each record's page with its section. Of duplicates, the best placed one is kept. */
  private match(sections: readonly Section[]): Map<string, SectionMatch<Section>> {
    const score = ({ section, page }: SectionMatch<Section>): number =>
      Number(section.title === page.title) + Number(this.target.isInPlace(section, page));
    const best = new Map<string, SectionMatch<Section>>();
    for (const section of sections) {
      const page = this.pagesByRecord.get(section.record);
      if (!page) continue;
      const [match, current] = [{ section, page }, best.get(section.record)];
      if (!current || score(match) > score(current)) best.set(section.record, match);
    }
    return best;
  }

  private async takeDown(section: Section): Promise<void> {
    await runStep(this.context, 'takenDown', section.title, async () => {
      const successor =
        this.pagesByRecord.get(section.record) ??
        this.pagesByRecord.get(await this.context.source.resolveMerge(section.record));
      await this.target.takeDown(section, successor);
    });
  }

  /** Moves the occupant of the new title first. In a cycle, one page takes a temporary title. */
  private async move(match: SectionMatch<Section>): Promise<void> {
    if (this.startedMoves.has(match)) return;
    this.startedMoves.add(match);
    const { target } = this;
    const { section, page } = match;
    const occupant = this.pendingMoves.get(page.title);
    const isCycle = occupant && occupant !== match && this.startedMoves.has(occupant);
    if (occupant) await this.move(occupant);
    await runStep(this.context, 'moved', `${section.title} → ${page.title}`, async () => {
      const temporary = isCycle && target.temporaryTitleFor?.(occupant.section);
      if (temporary)
        this.parked.set(occupant, await target.move(occupant.section, temporary, true));
      const from = this.parked.get(match) ?? section;
      const vacate = from !== section || this.titles.has(from.title);
      const moved = await target.move(from, page.title, vacate);
      if (!target.isCurrent(moved, page)) await target.update(moved, page);
    });
    this.pendingMoves.delete(section.title);
  }
}
