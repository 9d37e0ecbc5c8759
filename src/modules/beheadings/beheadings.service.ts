import { Injectable } from '@nestjs/common';
import { keyBy, groupBy, zip } from 'es-toolkit';
import { z } from 'zod';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { CursorCodec } from '../../core/api/paging/cursor-codec.js';
import { Page, pageSizeOf, type PageQuery } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { DeedPresenter } from '../deeds/deed-presenter.js';
import { DeedUpserter } from '../deeds/deed-upserter.js';
import { DeedsRepository } from '../deeds/deeds.repository.js';
import { DeedsService } from '../deeds/deeds.service.js';
import type { Deed } from '../deeds/dto/deed.dto.js';
import type { Beheading, BeheadingInput, BeheadingPatch, BeheadingQuery } from './beheading.dto.js';
import { BEHEADING } from './beheading.kind.js';

@Injectable()
export class BeheadingsService {
  constructor(
    private readonly deeds: DeedsService,
    private readonly repository: DeedsRepository,
    private readonly presenter: DeedPresenter,
    private readonly upserter: DeedUpserter,
  ) {}

  list(scope: Scope, query: BeheadingQuery): Promise<Page<Beheading>> {
    return this.deeds.list(scope, { ...query, kind: 'beheading' });
  }

  find(scope: Scope, id: string): Promise<Beheading> {
    return this.deeds.find(scope, id, BEHEADING);
  }

  record(scope: Scope, input: BeheadingInput): Promise<Beheading> {
    return this.deeds.record(scope, BEHEADING, input);
  }

  put(scope: Scope, name: string, input: BeheadingInput): Promise<PutReply<Beheading>> {
    return this.upserter.put(scope, BEHEADING, name, input);
  }

  amend(scope: Scope, id: string, patch: BeheadingPatch): Promise<Beheading> {
    return this.deeds.amend(scope, id, patch, BEHEADING);
  }

  retract(scope: Scope, id: string, override?: boolean): Promise<Beheading> {
    return this.deeds.retract(scope, id, override, BEHEADING);
  }

  /** A page of the heads that each of these characters took, by date. */
  async listByVictors(
    scope: Scope,
    victors: readonly string[],
    query: PageQuery,
  ): Promise<Map<string, Page<Beheading>>> {
    const cursors = new CursorCodec(scope, 'taken', [z.string()]);
    const [last = ''] = cursors.decode(query) ?? [];
    const taken = groupBy(await this.repository.findVictories(scope, victors), (row) => row.victor);
    const pages = victors.map((victor) => {
      const heads = taken[victor] ?? [];
      const rest = heads.filter(({ position }) => position > last).slice(0, pageSizeOf(query) + 1);
      const page = Page.of(query, rest, heads.length, ({ position }) => cursors.encode([position]));
      return [victor, page] as const;
    });

    const ids = pages.flatMap(([, { nodes }]) => nodes.map(({ id }) => id));
    const byId = keyBy(await this.deeds.findByIds(scope, ids, BEHEADING), ({ id }) => id);
    return new Map(pages.map(([victor, page]) => [victor, page.filterMap(({ id }) => byId[id])]));
  }

  /** The deed in which each of these characters died, for those who have. */
  async findDeaths(scope: Scope, characters: readonly string[]): Promise<Map<string, Deed>> {
    const deeds = await this.repository.findDeaths(scope, characters);
    const views = await this.presenter.toReplies(scope, deeds);
    return new Map(zip(deeds, views).map(([{ dead }, view]) => [dead, view]));
  }
}
