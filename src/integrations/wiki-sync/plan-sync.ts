import { toRecordKey } from '../wiki-pages/marked-section.js';
import type { OwnedPage, Page, Target } from './sync-target.js';

export interface Pair<Owned> {
  readonly owned: Owned;
  readonly page: Page;
}

export interface Plan<Owned> {
  /** Sections whose record has no page now, and spare copies of the others. */
  readonly gone: readonly Owned[];
  readonly kept: readonly Pair<Owned>[];
  readonly fresh: readonly Page[];
}

/** Pairs each page with the section that stands for it. */
export function plan<Owned extends OwnedPage>(
  pages: readonly Page[],
  owned: readonly Owned[],
  target: Pick<Target<Owned>, 'isInPlace'>,
): Plan<Owned> {
  const wanted = new Map(pages.map((page) => [toRecordKey(page), page]));
  const merit = (pair: Pair<Owned>): number =>
    Number(pair.owned.title === pair.page.title) + Number(target.isInPlace(pair.owned, pair.page));
  const best = new Map<string, Pair<Owned>>();
  for (const one of owned) {
    const page = wanted.get(one.record);
    if (!page) continue;
    const [pair, rival] = [{ owned: one, page }, best.get(one.record)];
    if (!rival || merit(pair) > merit(rival)) best.set(one.record, pair);
  }
  return {
    gone: owned.filter((one) => best.get(one.record)?.owned !== one),
    kept: [...best.values()],
    fresh: pages.filter((page) => !best.has(toRecordKey(page))),
  };
}
