import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { hasSecrets } from '../../core/records/record.sql.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { DeedReader } from '../deeds/deed-reader.js';
import type { VisibleDeed } from '../deeds/visible-deed.js';
import type { Transfer, TransferQuery } from './transfer.dto.js';
import { toTransferView } from './transfer.view.js';
import { TransfersRepository } from './transfers.repository.js';

@Injectable()
export class TransfersService {
  constructor(
    private readonly repository: TransfersRepository,
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedReader,
  ) {}

  async list(scope: Scope, query: TransferQuery): Promise<Page<Transfer>> {
    // A retracted deed no longer has a visibility by which to filter its transfers.
    if (query.history && !scope.viewer.reads('history'))
      throw new Problem('forbidden', "The ledger's history is the Storyteller's.");

    const maskedDeeds = scope.viewer.seesAllRows ? null : await this.findMaskedDeeds(scope);
    const character =
      query.character && (await this.references.find(scope, 'character', query.character)).id;
    const masking = { maskedDeeds, hasSecrets: await hasSecrets(scope) };
    const rows = await this.repository.list(scope, { ...query, character }, masking);
    const characterIds = rows.nodes.flatMap((row) => [row.fromCharacter, row.toCharacter]);
    const people = await this.references.lookUp(scope, 'character', characterIds);
    const page = rows.map((row) => toTransferView(row, people));
    return masking.hasSecrets ? this.maskPage(scope, page) : page;
  }

  private async findMaskedDeeds(scope: Scope): Promise<readonly VisibleDeed[]> {
    const { campaign, viewer } = scope;
    return this.deeds.asKnown(
      scope,
      await this.deeds.records(
        scope,
        sql`d.id = ANY(ARRAY(
        SELECT p.deed_id FROM characters c, LATERAL (
          SELECT deed_id FROM parts WHERE campaign_id = c.campaign_id AND character_id = c.id OFFSET 0) p
        WHERE c.campaign_id = ${campaign.id} AND ${viewer.isConcealed('c')}
        UNION
        SELECT id FROM deeds secret WHERE campaign_id = ${campaign.id} AND ${viewer.holdsSecret('secret')}))`,
      ),
    );
  }

  /** Replaces each transfer with the one in its deed's masked verdict, which omits hidden gains. */
  private async maskPage(scope: Scope, page: Page<Transfer>): Promise<Page<Transfer>> {
    const ids = page.nodes.flatMap(({ deed }) => deed ?? []);
    const deeds = await this.deeds.views(
      scope,
      await this.deeds.records(scope, sql`d.id = ANY(${ids})`),
    );
    const masked = new Map(
      deeds.flatMap(({ verdict }) => verdict?.transfers ?? []).map((one) => [one.id, one]),
    );
    return page.filterMap((transfer) => (transfer.deed ? masked.get(transfer.id) : transfer));
  }
}
