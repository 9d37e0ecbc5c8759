import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { z } from 'zod';
import type { Scope } from '../../core/auth/scope.js';
import { DeedsService } from '../deeds/deeds.service.js';
import type { BeheadingQuery } from '../deeds/dto/any-deed.dto.js';
import type { Beheading, BeheadingInput, BeheadingPatch } from './beheading.dto.js';
import type { Deed } from '../deeds/dto/deed.dto.js';
import { DeedReader } from '../deeds/deed-presenter.js';
import { visibleIn } from '../deeds/deed.sql.js';
import { BLANK_BEHEADING } from './beheading-facts.js';
import { arrayOf } from '../../platform/database/prepared.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { decodeCursor, Page, pageSizeOf, type PageQuery } from '../../core/api/paging/page.js';

const kind = 'beheading';

interface Victory {
  readonly victor: string;
  readonly id: string;
  readonly position: string;
}

@Injectable()
export class BeheadingsService {
  constructor(
    private readonly deeds: DeedsService,
    private readonly reader: DeedReader,
  ) {}

  list(scope: Scope, query: BeheadingQuery): Promise<Page<Beheading>> {
    return this.reader.list<typeof kind>(scope, { ...query, kind });
  }

  find(scope: Scope, id: string): Promise<Beheading> {
    return this.reader.find(scope, id, kind);
  }

  record(scope: Scope, input: BeheadingInput): Promise<Beheading> {
    return this.deeds.record<typeof kind>(scope, BLANK_BEHEADING, input);
  }

  amend(scope: Scope, id: string, patch: BeheadingPatch): Promise<Beheading> {
    return this.deeds.amend(scope, id, patch, kind);
  }

  retract(scope: Scope, id: string, override?: boolean): Promise<Beheading> {
    return this.deeds.retract(scope, id, override, kind);
  }

  /** A page of the heads that each of these characters took, by date. */
  async takenBy(
    scope: Scope,
    victors: readonly string[],
    query: PageQuery,
  ): Promise<Map<string, Page<Beheading>>> {
    const [last = ''] = decodeCursor(query, 'taken', [z.string()]) ?? [];
    const rows = await scope.db.prepared.rows<Victory>(sql`
      SELECT p.character_id AS victor, d.id, d.position FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
      WHERE p.campaign_id = ${scope.campaign.id} AND p.character_id = ANY(${arrayOf(victors, 'uuid')})
        AND p.role = 'victor' AND ${visibleIn(scope)} AND ${scope.viewer.seesPart('p', 'd')}
      ORDER BY d.position`);
    const taken = new Map(victors.map((victor): [string, Victory[]] => [victor, []]));
    for (const row of rows) taken.get(row.victor)?.push(row);
    const pages = [...taken].map(([victor, heads]) => {
      const rest = heads.filter(({ position }) => position > last).slice(0, pageSizeOf(query) + 1);
      return [
        victor,
        Page.of(query, rest, heads.length, ({ position }) => ['taken', position]),
      ] as const;
    });

    const ids = pages.flatMap(([, { nodes }]) => nodes.map(({ id }) => id));
    const views = await this.reader.views(
      scope,
      await this.reader.records(scope, sql`d.id = ANY(${arrayOf(ids, 'uuid')})`),
    );
    const byId = new Map(views.map((view) => [view.id, view as Beheading]));
    return new Map(
      pages.map(([victor, page]) => [victor, page.filterMap(({ id }) => byId.get(id))]),
    );
  }

  /** The deed in which each of these characters died, for those who have. */
  async deathsOf(scope: Scope, characters: readonly string[]): Promise<Map<string, Deed>> {
    const deeds = await this.reader.records(
      scope,
      sql`d.id = ANY(ARRAY(
      SELECT death_id FROM lives WHERE campaign_id = ${scope.campaign.id} AND character_id = ANY(${characters})))`,
    );
    const views = await this.reader.views(scope, deeds);
    return new Map(
      views.flatMap((view, index) => (deeds[index]?.dies ?? []).map((dead) => [dead, view])),
    );
  }
}
