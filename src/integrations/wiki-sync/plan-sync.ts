import { toRecordKey } from '../wiki-pages/marked-section.js';
import type { PublishedSection, WikiPage, SyncTarget } from './sync-target.js';

export interface SectionMatch<Section> {
  readonly section: Section;
  readonly page: WikiPage;
}

export interface SyncPlan<Section> {
  /** Sections whose record no longer has a page, and duplicates of other sections. */
  readonly obsolete: readonly Section[];
  readonly matches: readonly SectionMatch<Section>[];
  readonly newPages: readonly WikiPage[];
}

/** Matches each page with its published section. Of duplicates, the best placed one is kept. */
export function planSync<Section extends PublishedSection>(
  pages: readonly WikiPage[],
  sections: readonly Section[],
  target: Pick<SyncTarget<Section>, 'isInPlace'>,
): SyncPlan<Section> {
  const wanted = new Map(pages.map((page) => [toRecordKey(page), page]));
  const score = ({ section, page }: SectionMatch<Section>): number =>
    Number(section.title === page.title) + Number(target.isInPlace(section, page));
  const best = new Map<string, SectionMatch<Section>>();
  for (const section of sections) {
    const page = wanted.get(section.record);
    if (!page) continue;
    const [match, current] = [{ section, page }, best.get(section.record)];
    if (!current || score(match) > score(current)) best.set(section.record, match);
  }
  return {
    obsolete: sections.filter((section) => best.get(section.record)?.section !== section),
    matches: [...best.values()],
    newPages: pages.filter((page) => !best.has(toRecordKey(page))),
  };
}
