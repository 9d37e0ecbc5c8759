import { Injectable } from '@nestjs/common';
import { keyBy } from 'es-toolkit';
import { sortFieldOf, type Page, type PageQuery } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import { dateSpans } from '../../../core/records/period.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { pointOf } from '../../../domain/timeline/placing/position.js';
import {
  EntriesRepository,
  type EntrySummary,
} from '../../chronicles/entries/entries.repository.js';
import { DeedPresenter } from '../../deeds/deed-presenter.js';
import { DeedsService } from '../../deeds/deeds.service.js';
import type { VisibleDeed } from '../../deeds/visible-deed.js';
import { toDeedHit, toEntryHit } from '../hit.view.js';
import type { Hit, TimelineQuery } from '../search.dto.js';
import { mergePages } from './merge-pages.js';

/** Lists deeds and chronicle entries together by date, for the `timeline` route. */
@Injectable()
export class ChronologyService {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedsService,
    private readonly deedPresenter: DeedPresenter,
    private readonly entries: EntriesRepository,
  ) {}

  async list(scope: Scope, query: TimelineQuery): Promise<Page<Hit>> {
    const { sort = 'date', type, from, to } = query;
    const character = await this.references.findId(scope, 'character', query.character);
    const place = await this.references.findId(scope, 'place', query.place);
    const filters = { sort, character, place, from, to };
    const deeds =
      type !== 'entry' &&
      ((paging: PageQuery): Promise<Page<VisibleDeed>> =>
        this.deeds.listStored(scope, { ...filters, ...paging, kind: type }));
    const entries =
      (type ?? 'entry') === 'entry' &&
      !place &&
      ((paging: PageQuery): Promise<Page<EntrySummary>> =>
        this.entries.listSummaries(scope, { ...filters, ...paging }));
    // At one point in time, a deed comes before an entry.
    const isByDate = sortFieldOf(sort) === 'date';
    const page = await mergePages(query, [deeds, entries], (deed, entry) => {
      const isFirst = isByDate
        ? pointOf(deed.visiblePosition) <= entry.point
        : deed.entry <= entry.entry;
      return isFirst !== sort.startsWith('-');
    });
    return this.toHits(scope, page);
  }

  private async toHits(scope: Scope, rows: Page<VisibleDeed | EntrySummary>): Promise<Page<Hit>> {
    const deeds = rows.nodes.filter((row) => 'facts' in row);
    const views = keyBy(await this.deedPresenter.toReplies(scope, deeds), ({ id }) => id);
    const page = rows.filterMap((row) => {
      if (!('facts' in row)) return toEntryHit(row);
      const view = views[row.id];
      return view && toDeedHit(view);
    });
    const { asOf } = scope;
    if (asOf !== null) {
      page.uncertain = rows.nodes.some((row) =>
        'facts' in row ? row.uncertain : dateSpans(row.date, asOf),
      );
    }
    return page;
  }
}
