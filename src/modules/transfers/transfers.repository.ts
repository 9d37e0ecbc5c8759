import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { type KeysetQuery, listPage } from '../../core/api/paging/keyset.sql.js';
import { type Page, sortFieldOf } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { sumTallies } from '../../core/event-store/tallies.sql.js';
import type { TransferEntity } from '../../core/timeline/entities/transfer.entity.js';
import { asOfPosition } from '../../core/timeline/present.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { and } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { DeedsRepository } from '../deeds/deeds.repository.js';
import type { VisibleDeed } from '../deeds/visible-deed.js';
import type { TransferQuery } from './transfer.dto.js';

/** What the viewer may not see of the ledger. */
interface Masking {
  /** Deeds whose transfers come from their masked verdicts. Null if the viewer sees every row. */
  readonly maskedDeeds: readonly VisibleDeed[] | null;
  /** If the campaign has secrets from the viewer, the stored tallies would count hidden rows. */
  readonly hasSecrets: boolean;
}

/** The rows `t` of a ledger, with their sort columns and the position of each row's deed. */
type LedgerSource = Pick<KeysetQuery, 'by' | 'from'> & {
  readonly where?: Sql;
  readonly position: Sql;
};

const BY_ENTRY = [
  ['t.sequence', 'number'],
  ['t.line', 'number'],
] as const;

const LINE_IN_VERDICT = sql`array_position(d.ledger, t.id) - 1`;

const TRANSFERS_FIRST = sql`transfers t LEFT JOIN ${rowByKey('deeds', 't.deed_id')} d ON TRUE`;
const DEEDS_FIRST = sql`deeds d, LATERAL (
  SELECT * FROM transfers WHERE campaign_id = d.campaign_id AND deed_id = d.id OFFSET 0) t`;

@Injectable()
export class TransfersRepository {
  constructor(
    private readonly deeds: DeedsRepository,
    private readonly orders: VisibleOrderLoader,
  ) {}

  /** The visible deeds that involve a concealed character, or whose victor is hidden. */
  findDeedsWithSecrets(scope: Scope): Promise<VisibleDeed[]> {
    return this.deeds.findWhere(scope, scope.viewer.holdsSecret('d'));
  }

  /** The query's `character` must be an id, not a slug. */
  async list(scope: Scope, query: TransferQuery, masking: Masking): Promise<Page<TransferEntity>> {
    const { maskedDeeds, hasSecrets } = masking;
    const { history, sort = history ? 'entry' : 'date', character, account, deed, pool } = query;
    const byDate = sortFieldOf(sort) === 'date';
    const { by, from, where, position } = maskedDeeds
      ? maskedLedger(await this.orders.withOrder(scope), maskedDeeds, byDate)
      : fullLedger(scope, query, byDate);
    const filters = [
      character && sql`t.from_character = ${character} OR t.to_character = ${character}`,
      account && sql`${account} IN (t.from_account, t.to_account)`,
      deed && sql`t.deed_id = ${deed}`,
      pool && sql`${pool} IN (t.given_pool, t.received_pool)`,
      scope.asOf !== null && sql`${position} < ${asOfPosition(scope)}`,
    ] as const;
    const tallies = history ? ['transfer', 'former-transfer'] : ['transfer'];
    return listPage(scope, query, {
      sort,
      by,
      select: sql`t.*`,
      from,
      where: and(where, ...filters),
      total: !hasSecrets && !filters.some(Boolean) && (() => sumTallies(scope, tallies)),
    });
  }
}

function fullLedger({ campaign }: Scope, query: TransferQuery, byDate: boolean): LedgerSource {
  const { history, character, deed } = query;
  // The index on deeds gives date order, unless a filter leaves few transfers or the history
  // includes transfers whose deed was retracted.
  const deedsFirst = byDate && !history && !character && !deed;
  return {
    by: byDate
      ? [[deedsFirst ? 'd.position' : "coalesce(d.position, '~')", 'text'], ...BY_ENTRY]
      : BY_ENTRY,
    from: deedsFirst ? DEEDS_FIRST : TRANSFERS_FIRST,
    where: and(
      deedsFirst ? sql`d.campaign_id = ${campaign.id}` : sql`t.campaign_id = ${campaign.id}`,
      !history && sql`t.in_force`,
    ),
    position: sql`d.position`,
  };
}

/**
 * Masking a verdict can change who gives to whom, so the masked transfers replace the stored ones
 * before any filter runs. The rows have no `id`: see `withVisibleId`.
 */
function maskedLedger(
  scope: OrderedScope,
  deeds: readonly VisibleDeed[],
  byDate: boolean,
): LedgerSource {
  const { campaign, viewer, order } = scope;
  const lines = deeds.flatMap(
    ({ id: deed, visiblePosition: position, entry, verdict, verdictSeen }) =>
      (verdictSeen ? verdict.transfers : []).map((transfer, line) => {
        return { ...transfer, deed, position, entry, line };
      }),
  );
  return {
    // Sorts by the deed's entry, not the transfer's: a hidden earlier deed makes later transfers be
    // written again, and their new order would reveal it.
    by: [byDate ? ['t.position', 'text'] : ['t.entry', 'number'], ['t.line', 'number']],
    position: sql`t.position`,
    from: sql`(
      SELECT t.deed_id, ${order.position('d.position')} AS position, d.entry, ${LINE_IN_VERDICT} AS line, t.date,
        t.from_account, t.from_character, t.to_account, t.to_character, t.reason,
        t.given_pool, t.given_amount, t.received_pool, t.received_amount, t.in_force, t.reverses
      FROM deeds d, LATERAL (
        SELECT * FROM transfers WHERE campaign_id = d.campaign_id AND deed_id = d.id AND in_force OFFSET 0) t
      WHERE d.campaign_id = ${campaign.id} AND d.id <> ALL(${deeds.map(({ id }) => id)})
        AND ${viewer.seesDeed('d')} AND (d.kind <> 'birth' OR ${viewer.seesNature('d', 'subject_id')})
      UNION ALL
      ${selectStartingPools(scope)}
      UNION ALL
      SELECT deed, position COLLATE "C", entry, line, '{}', "from"->>'account', ("from"->>'character')::uuid,
        "to"->>'account', ("to"->>'character')::uuid, '', given->>'pool', 0, received->>'pool', 0, TRUE, NULL
      FROM json_to_recordset(${JSON.stringify(lines)}) r (deed uuid, position text, entry bigint,
        line integer, "from" json, "to" json, given json, received json)) t`,
  };
}

/**
 * Selects the transfers of each First Death that is hidden from the viewer, as transfers of the birth:
 * that is where an immortal with no First Death gets the starting pools.
 */
function selectStartingPools({ campaign, viewer, order }: OrderedScope): Sql {
  return sql`
    SELECT birth.id, ${order.position('birth.position')}, birth.entry,
      ${LINE_IN_VERDICT}, birth.date, t.from_account, t.from_character, t.to_account, t.to_character,
      'creation', t.given_pool, t.given_amount, t.received_pool, t.received_amount, TRUE, NULL
    FROM lives l, ${rowByKey('characters', 'l.character_id')} c,
      ${rowByKey('deeds', 'l.character_id')} birth, ${rowByKey('deeds', 'l.first_death_id')} d, LATERAL (
      SELECT * FROM transfers WHERE campaign_id = d.campaign_id AND deed_id = d.id AND in_force OFFSET 0) t
    WHERE l.campaign_id = ${campaign.id} AND ${viewer.wokeInSecret('l')}
      AND c.kind = 'immortal' AND NOT ${viewer.isConcealed('c')}`;
}
