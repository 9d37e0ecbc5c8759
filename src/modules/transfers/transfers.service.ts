import { Injectable } from '@nestjs/common';
import { keyBy } from 'es-toolkit';
import { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { hasSecrets } from '../../core/visibility/secrets.repository.js';
import { isExternalName } from '../../domain/text/external-names.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { DeedMasker } from '../deeds/secrets/deed-masker.js';
import { withVisibleId } from './transfer-id.js';
import type { Transfer, TransferQuery } from './transfer.dto.js';
import { toTransferView } from './transfer.view.js';
import { TransfersRepository } from './transfers.repository.js';

@Injectable()
export class TransfersService {
  constructor(
    private readonly repository: TransfersRepository,
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedsService,
    private readonly masker: DeedMasker,
  ) {}

  async list(scope: Scope, query: TransferQuery): Promise<Page<Transfer>> {
    // A retracted deed no longer has a visibility by which to filter its transfers.
    if (query.history && !scope.viewer.reads('history'))
      throw new Problem('forbidden', "The ledger's history is the Storyteller's.");

    const character = await this.references.findId(scope, 'character', query.character);
    if (this.masker.withholdsVerdicts(scope)) return Page.of<Transfer>(query, [], 0, () => '');

    const maskedDeeds = scope.viewer.seesAllRows
      ? null
      : await this.masker.mask(scope, await this.repository.findDeedsWithSecrets(scope));
    // An id is not looked up, since the ledger's history has the transfers of retracted deeds too.
    const deed =
      query.deed && isExternalName(query.deed)
        ? (await this.deeds.findStored(scope, query.deed)).id
        : query.deed;
    const masking = { maskedDeeds, hasSecrets: await hasSecrets(scope) };
    const rows = await this.repository.list(scope, { ...query, character, deed }, masking);
    const characterIds = rows.nodes.flatMap((row) => [row.fromCharacter, row.toCharacter]);
    const people = await this.references.lookUp(scope, 'character', characterIds);
    const page = rows.map((row) => ({
      line: row.line,
      transfer: withVisibleId(scope.viewer, toTransferView(row, people), row.deedId, row.line),
    }));
    return masking.hasSecrets ? this.maskPage(scope, page) : page.map(({ transfer }) => transfer);
  }

  /** Replaces each transfer with the one in its deed's masked verdict, which omits hidden gains. */
  private async maskPage(
    scope: Scope,
    page: Page<{ line: number; transfer: Transfer }>,
  ): Promise<Page<Transfer>> {
    const ids = page.nodes.flatMap(({ transfer }) => transfer.deed ?? []);
    const deeds = keyBy(await this.deeds.findByIds(scope, ids), ({ id }) => id);
    return page.filterMap(({ line, transfer }) =>
      transfer.deed ? deeds[transfer.deed]?.verdict?.transfers[line] : transfer,
    );
  }
}
