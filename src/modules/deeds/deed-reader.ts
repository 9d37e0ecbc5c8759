import { Injectable } from '@nestjs/common';
import type { Sql } from 'sql-template-tag';
import { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Beheading } from '../beheadings/beheading.dto.js';
import type { FirstDeath } from '../first-deaths/first-death.dto.js';
import { DeedPresenter } from './deed-presenter.js';
import { type DeedListFilter, DeedsRepository } from './deeds.repository.js';
import { DeedsService } from './deeds.service.js';
import type { Deed, DeedKindName } from './dto/deed.dto.js';
import { DeedMasker } from './secrets/deed-masker.js';
import type { VisibleDeed } from './visible-deed.js';

export type DeedViews = Record<Exclude<DeedKindName, 'beheading' | 'first-death'>, Deed> & {
  beheading: Beheading;
  'first-death': FirstDeath;
};

/** @deprecated To be deleted: call what each method calls. `DeedsService.findAll(scope, ids)` gives replies by id. */
@Injectable()
export class DeedReader {
  constructor(
    private readonly service: DeedsService,
    private readonly repository: DeedsRepository,
    private readonly presenter: DeedPresenter,
    private readonly masker: DeedMasker,
  ) {}

  page(scope: Scope, query: DeedListFilter): Promise<Page<VisibleDeed>> {
    return this.service.listStored(scope, query);
  }

  find(scope: Scope, id: string): Promise<Deed> {
    return this.service.find(scope, id);
  }

  record(scope: Scope, id: string, kind?: DeedKindName): Promise<VisibleDeed> {
    return this.service.findStored(scope, id, kind);
  }

  /** Or `DeedsRepository.findByIds`. */
  records(scope: Scope, which: Sql): Promise<VisibleDeed[]> {
    return this.repository.findWhere(scope, which);
  }

  views<Kind extends DeedKindName>(
    scope: Scope,
    stored: readonly VisibleDeed[],
  ): Promise<DeedViews[Kind][]> {
    return this.presenter.toReplies(scope, stored);
  }

  asKnown(scope: Scope, deeds: readonly VisibleDeed[]): Promise<readonly VisibleDeed[]> {
    return this.masker.mask(scope, deeds);
  }
}
