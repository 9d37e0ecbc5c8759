import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { asOfPosition } from '../../core/timeline/as-of.sql.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { hasSecrets } from '../../core/records/record.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import { sumTallies } from '../../core/event-store/tallies.sql.js';
import { and, type Condition } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { toDateView } from '../../core/api/fields/date.js';
import { listPage, type KeysetQuery } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { TransferEntity } from '../../core/timeline/entities/transfer.entity.js';
import { accountView } from './transfer.view.js';
import { KnownLedger } from './transfers.repository.js';
import type { Transfer, TransferQuery } from './transfer.dto.js';

const BY_ENTRY = [
  ['t.sequence', 'number'],
  ['t.line', 'number'],
] as const;

const WITH_DEEDS = sql`transfers t LEFT JOIN ${rowByKey('deeds', 't.deed_id')} d ON TRUE`;
const FROM_DEEDS = sql`deeds d, LATERAL (
  SELECT * FROM transfers WHERE campaign_id = d.campaign_id AND deed_id = d.id OFFSET 0) t`;

type Source = Pick<KeysetQuery, 'by' | 'from'> & { readonly where?: Sql; readonly position: Sql };

@Injectable()
export class TransfersService {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly known: KnownLedger,
  ) {}

  async list(scope: Scope, query: TransferQuery): Promise<Page<Transfer>> {
    const { viewer, asOf } = scope;
    const { history = false, sort = history ? 'entry' : 'date' } = query;
    // What was retracted has no visibility any more to go by.
    if (history && !viewer.reads('history'))
      throw new Problem('forbidden', "The ledger's history is the Storyteller's.");

    const byDate = sortFieldOf(sort) === 'date';
    const { by, from, where, position } = viewer.seesAllRows
      ? wholeLedger(scope, query, byDate)
      : await this.knownLedger(scope, byDate);
    const happened = asOf !== null && sql`${position} < ${asOfPosition(scope)}`;
    const filters = [...(await this.filtersOf(scope, query)), happened] as const;
    const secrets = await hasSecrets(scope);
    const rows = await listPage<TransferEntity>(scope.db, query, {
      sort,
      by,
      select: sql`t.*`,
      from,
      where: and(where, ...filters),
      total:
        !secrets &&
        !filters.some(Boolean) &&
        (() => sumTallies(scope, history ? ['transfer', 'former-transfer'] : ['transfer'])),
    });
    const ids = rows.nodes.flatMap(({ fromCharacter, toCharacter }) => [
      fromCharacter,
      toCharacter,
    ]);
    const people = await this.references.lookUp(scope, 'character', ids);
    const page = rows.map((row) => viewOf(row, people));
    return secrets ? this.known.retold(scope, page) : page;
  }

  // By the entry of deeds: a hidden flashback books the transfers that it reaches again.
  private async knownLedger(scope: Scope, byDate: boolean): Promise<Source> {
    return {
      by: [byDate ? ['t.position', 'text'] : ['t.entry', 'number'], ['t.line', 'number']],
      from: await this.known.source(scope),
      position: sql`t.position`,
    };
  }

  private async filtersOf(
    scope: Scope,
    { character, account, deed, pool }: TransferQuery,
  ): Promise<Condition[]> {
    const involving = (id: string): Sql => sql`t.from_character = ${id} OR t.to_character = ${id}`;
    return [
      character && involving((await this.references.find(scope, 'character', character)).id),
      account && sql`${account} IN (t.from_account, t.to_account)`,
      deed && sql`t.deed_id = ${deed}`,
      pool && sql`${pool} IN (t.given_pool, t.received_pool)`,
    ];
  }
}

function wholeLedger(
  { campaign }: Scope,
  { history, character, deed }: TransferQuery,
  byDate: boolean,
): Source {
  // The index of deeds gives the order, unless few transfers are wanted or some have no deed.
  const deedsLead = byDate && !history && !character && !deed;
  return {
    by: byDate
      ? [[deedsLead ? 'd.position' : "coalesce(d.position, '~')", 'text'], ...BY_ENTRY]
      : BY_ENTRY,
    from: deedsLead ? FROM_DEEDS : WITH_DEEDS,
    where: and(
      deedsLead ? sql`d.campaign_id = ${campaign.id}` : sql`t.campaign_id = ${campaign.id}`,
      !history && sql`t.in_force`,
    ),
    position: sql`d.position`,
  };
}

function viewOf(row: TransferEntity, people: ReferenceMap): Transfer {
  const { id, reason, deedId, fromCharacter, toCharacter, inForce, reverses } = row;
  const ofBirth = deedId === fromCharacter || deedId === toCharacter;
  return {
    id,
    from: accountView({ account: row.fromAccount, character: fromCharacter }, people),
    to: accountView({ account: row.toAccount, character: toCharacter }, people),
    given: { pool: row.givenPool, amount: row.givenAmount },
    received: { pool: row.receivedPool, amount: row.receivedAmount },
    reason,
    deed: ofBirth ? null : deedId,
    date: toDateView(row.date),
    inForce,
    reverses,
  };
}
