import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import { mapPages, nodesOfPages, type Pages } from '../../core/api/paging/pages.js';
import type { Scope } from '../../core/auth/scope.js';
import { LinkTargetsRepository } from '../../core/prose/link-targets.repository.js';
import type { BaseRecord } from '../../core/records/record-kind.js';
import { RecordRegistry, type RecordReply } from '../../core/records/record-registry.js';
import type { RecordName } from '../../core/records/record-tables.js';
import type { RecordService } from '../../core/records/record.service.js';
import { parseHead, toLinkKey } from '../../domain/prose/links.js';
import type { Backlink } from './backlink.dto.js';
import { toBacklink } from './backlink.view.js';
import { BacklinksRepository, type BacklinkRow, type LinkForm } from './backlinks.repository.js';

/** Lists the records and deeds in whose prose the viewer reads a link to a record. */
@Injectable()
export class BacklinksService {
  constructor(
    private readonly backlinks: BacklinksRepository,
    private readonly targets: LinkTargetsRepository,
    private readonly registry: RecordRegistry,
  ) {}

  async list(
    scope: Scope,
    kind: RecordName,
    idOrSlug: string,
    query: PageQuery,
  ): Promise<Page<Backlink>> {
    const records = this.registry.reader(kind) as RecordService<BaseRecord, RecordReply>;
    const { id } = await records.findRecord(scope, idOrSlug);
    return (await this.listByTargets(scope, [id], query)).get(id) as Page<Backlink>;
  }

  async listByTargets(
    scope: Scope,
    ids: readonly string[],
    query: PageQuery,
  ): Promise<Pages<Backlink>> {
    const pages = await this.backlinks.list(scope, ids, await this.findForms(scope, ids), query);
    const views = await this.toViews(scope, nodesOfPages(pages));
    return mapPages(pages, (page) => page.filterMap(({ id }) => views.get(id)));
  }

  /** Resolves each form of link as a reply does, so that backlinks and `links` always agree. */
  private async findForms(scope: Scope, ids: readonly string[]): Promise<LinkForm[]> {
    const heads = await this.backlinks.findHeads(scope, ids);
    const links = heads.map((head) => ({ head, ...parseHead(head) }));
    const targets = await this.targets.load(scope, links);
    const wanted = new Set(ids);
    return links.flatMap((link) => {
      const target = targets.resolve(link)?.target.id;
      return target && wanted.has(target)
        ? { key: toLinkKey(link.name), head: link.head, target }
        : [];
    });
  }

  private async toViews(
    scope: Scope,
    rows: readonly BacklinkRow[],
  ): Promise<Map<string, Backlink>> {
    const views = new Map<string, Backlink>();
    for (const type of uniq(rows.map((row) => row.type))) {
      const ids = uniq(rows.flatMap((row) => (row.type === type ? row.id : [])));
      for (const reply of await this.registry.reader(type).findByIds(scope, ids))
        views.set(reply.id, toBacklink(type, reply));
    }
    return views;
  }
}
