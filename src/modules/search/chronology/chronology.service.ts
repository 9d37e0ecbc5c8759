import { Injectable } from '@nestjs/common';
import { ReferenceResolver, type Noun } from '../../../core/references/reference-resolver.js';
import type { Scope } from '../../../core/auth/scope.js';
import { spans } from '../../chronicles/date-spans.js';
import { DeedReader } from '../../deeds/deed-presenter.js';
import type { VisibleDeed } from '../../deeds/deed.sql.js';
import { toDateView } from '../../../core/api/fields/date.js';
import { sortFieldOf } from '../../../core/api/paging/sort-query.js';
import type { Page, PageQuery } from '../../../core/api/paging/page.js';
import type { Hit } from '../hit.dto.js';
import { snippetOf } from '../text/snippet.js';
import { deedHit } from './deed-hit.js';
import { entryPage, type ListedEntry } from '../timeline/entry-page.js';
import { mergePages } from './merge-pages.js';
import type { TimelineQuery } from './timeline-query.dto.js';

/** Lists deeds and chronicle entries together. */
@Injectable()
export class TimelineService {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedReader,
  ) {}

  async list(scope: Scope, query: TimelineQuery): Promise<Page<Hit>> {
    const { sort = 'date', type, from, to } = query;
    const character = await this.idOf(scope, 'character', query.character);
    const place = await this.idOf(scope, 'place', query.place);
    const filters = { sort, character, place, from, to };
    const deeds =
      type !== 'entry' &&
      ((paging: PageQuery): Promise<Page<VisibleDeed>> =>
        this.deeds.page(scope, { ...filters, ...paging, kind: type }));
    const entries =
      (type ?? 'entry') === 'entry' &&
      !place &&
      ((paging: PageQuery): Promise<Page<ListedEntry>> =>
        entryPage(scope, { ...filters, ...paging }));
    // At one point in time, what happened comes before what was written of it.
    const by = sortFieldOf(sort) === 'date' ? 'point' : 'entry';
    const page = await mergePages(query, sort, [deeds, entries], (deed, entry) =>
      sort.startsWith('-') ? deed[by] > entry[by] : deed[by] <= entry[by],
    );
    return this.hits(scope, page);
  }

  private async hits(scope: Scope, rows: Page<VisibleDeed | ListedEntry>): Promise<Page<Hit>> {
    const deeds = rows.nodes.filter((row) => 'facts' in row);
    const views = new Map((await this.deeds.views(scope, deeds)).map((view) => [view.id, view]));
    const page = rows.filterMap((row) => {
      if (!('facts' in row)) return entryHit(row);
      const view = views.get(row.id);
      return view && deedHit(view);
    });
    const { asOf } = scope;
    if (asOf !== null) {
      page.uncertain = rows.nodes.some((row) =>
        'facts' in row ? row.uncertain : spans(row.date, asOf),
      );
    }
    return page;
  }

  private async idOf(scope: Scope, noun: Noun, idOrSlug?: string): Promise<string | undefined> {
    return idOrSlug && (await this.references.find(scope, noun, idOrSlug)).id;
  }
}

function entryHit({ id, title, body, date, chronicleId }: ListedEntry): Hit {
  const snippet = snippetOf(body);
  return { type: 'entry', id, slug: null, title, snippet, date: toDateView(date), chronicleId };
}
