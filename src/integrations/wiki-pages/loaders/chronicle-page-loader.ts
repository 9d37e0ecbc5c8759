import { Injectable } from '@nestjs/common';
import { mapPages, nodesOfPages } from '../../../core/api/paging/pages.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { Chronicle } from '../../../modules/chronicles/chronicle.dto.js';
import { ChroniclesService } from '../../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import { EMPTY_LIST, FIRST_ROWS, type PartialList } from '../content/builders.js';
import { chroniclePage, type ChroniclePageData } from '../content/chronicle-page.js';
import { periodsAsOf } from './as-of.js';
import type { LoadedPage } from './loaded-page.js';

const FIRST_CHRONICLES = { limit: 10 };

@Injectable()
export class ChroniclePageLoader {
  constructor(
    private readonly chronicles: ChroniclesService,
    private readonly entries: EntriesService,
  ) {}

  async load(scope: Scope, ids: readonly string[]): Promise<LoadedPage[]> {
    const chronicles = await this.chronicles.findByIds(scope, ids);
    const withEntries = await this.loadEntries(scope, chronicles);
    return chronicles.map(withEntries).map((data) => ({
      record: { ...data.chronicle, links: [], storytellerNotes: null },
      build: (rows) => chroniclePage(data, rows),
    }));
  }

  async loadBySubjects(
    scope: Scope,
    ids: readonly string[],
  ): Promise<Map<string, PartialList<ChroniclePageData>>> {
    const chronicles = await this.chronicles.listBySubjects(scope, ids, FIRST_CHRONICLES);
    const withEntries = await this.loadEntries(scope, nodesOfPages(chronicles));
    return mapPages(chronicles, (page) => page.map(withEntries));
  }

  private async loadEntries(
    scope: Scope,
    chronicles: readonly Chronicle[],
  ): Promise<(chronicle: Chronicle) => ChroniclePageData> {
    const ids = chronicles.map(({ id }) => id);
    const entries = await this.entries.listByChronicles(scope, ids, FIRST_ROWS);
    return (chronicle) => ({
      chronicle: { ...chronicle, watchers: periodsAsOf(scope, chronicle.watchers) },
      entries: entries.get(chronicle.id) ?? EMPTY_LIST,
    });
  }
}
