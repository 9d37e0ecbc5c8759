import sql, { type Sql } from 'sql-template-tag';
import type { FilterIndex } from '../../../core/api/paging/filter-index.sql.js';
import { selectSumOfTallies } from '../../../core/event-store/tallies.sql.js';
import { asOfPosition } from '../../../core/timeline/present.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { and } from '../../../platform/database/db.js';
import type { CharacterQuery } from '../character-query.dto.js';
import { characterStatus, currentKind, isUncertain } from './life-status.sql.js';

/** The part of a filter by kind or status that the table `lives` answers, before secrets are applied. */
interface StoredLives extends Pick<FilterIndex, 'isIndexed' | 'count' | 'uncounted'> {
  /** Selects those who match, unless they hold a secret. */
  readonly counted: Sql;
  /** Selects those who must be tested: to tell a mortal from a pre-immortal, or the presumed dead from the living. */
  readonly undecided: Sql;
}

const ENDS = ['alive', 'dead', 'vanished'] as const;

/** Indexes the filters `kind`, `status` and, without `asOf`, `uncertain`. Undefined if none is given. */
export function toLifeIndex(scope: OrderedScope, query: CharacterQuery): FilterIndex | undefined {
  const { kind, status, uncertain } = query;
  const isNow = scope.asOf === null;
  const tests = [
    kind && sql`${currentKind(scope)} = ${kind}`,
    status && sql`${characterStatus(scope)} = ${status}`,
    isNow && uncertain !== undefined && sql`${isUncertain(scope)} = ${uncertain}`,
  ];
  if (!tests.some(Boolean)) return undefined;
  const { counted, undecided, ...counts } = (isNow ? livesByTally : livesOnDate)(scope, query);
  const exceptions = sql`${undecided} UNION ALL ${selectLivesWithSecrets(scope)}`;
  const candidates = sql`${counted} UNION ALL ${exceptions}`;
  return { ...counts, matches: and(...tests), exceptions, candidates };
}

/** Without a date, only a mortal with no death can be uncertain. */
function livesByTally({ campaign }: OrderedScope, query: CharacterQuery): StoredLives {
  const { kind, status, uncertain } = query;
  const ends = uncertain ? [] : ENDS.filter((end) => !status || end === status);
  const mortals =
    kind === 'immortal'
      ? []
      : ends.filter((end) => end !== 'alive').map((end) => `life:mortal:${end}`);
  const immortals = kind && kind !== 'immortal' ? [] : ends.map((end) => `life:immortal:${end}`);
  const counted = [...immortals, ...(kind ? [] : mortals)];
  const undecided = [
    ...(kind ? mortals : []),
    ...(kind === 'immortal' ? [] : ['life:mortal:alive']),
  ];
  const selectLives = (tallies: string[]): Sql => sql`
    SELECT life.character_id FROM unnest(${tallies}::text[]) wanted, LATERAL (
      SELECT character_id FROM lives WHERE campaign_id = ${campaign.id} AND tally = wanted OFFSET 0) life`;
  return {
    isIndexed: sql`l.tally = ANY(${counted})`,
    count: selectSumOfTallies(campaign.id, counted),
    counted: selectLives(counted),
    undecided: selectLives(undecided),
    uncounted: selectSumOfTallies(campaign.id, undecided),
  };
}

function livesOnDate(scope: OrderedScope, { kind, status }: CharacterQuery): StoredLives {
  const date = asOfPosition(scope);
  const isAlive = sql`l.born < ${date} AND l.ended >= ${date}`;
  const hasEnded = sql`l.ended < ${date} AND l.fate = ${status}`;
  const hasStatus =
    status &&
    { unborn: sql`l.born >= ${date}`, alive: isAlive, dead: hasEnded, vanished: hasEnded }[status];
  // The first test is the condition of the index of those who were not born immortal.
  const isMortal = sql`l.woke <> l.born AND l.woke >= ${date}`;
  const isOther = and(isMortal, !kind && isAlive);
  const isIndexed = kind && kind !== 'immortal' ? sql`FALSE` : and(hasStatus, sql`NOT ${isOther}`);
  const isUndecided = kind === 'immortal' ? sql`FALSE` : isOther;
  const lives = (condition: Sql): Sql =>
    sql`lives l WHERE l.campaign_id = ${scope.campaign.id} AND ${condition}`;
  return {
    isIndexed,
    count: sql`SELECT count(*) FROM ${lives(isIndexed)}`,
    counted: sql`SELECT l.character_id FROM ${lives(isIndexed)}`,
    undecided: sql`SELECT l.character_id FROM ${lives(isUndecided)}`,
    uncounted: sql`SELECT count(*) FROM ${lives(isUndecided)}`,
  };
}

export function selectConcealed({ campaign, viewer }: OrderedScope): Sql {
  return sql`SELECT id FROM characters concealed
    WHERE campaign_id = ${campaign.id} AND ${viewer.isConcealed('concealed')}`;
}

/** Selects all whose kind or status the viewer may read otherwise than it is stored. */
function selectLivesWithSecrets(scope: OrderedScope): Sql {
  const { campaign, viewer, order } = scope;
  const own = sql`campaign_id = ${campaign.id}`;
  if (viewer.seesAllRows) return selectConcealed(scope);
  return sql`${selectConcealed(scope)}
    UNION ALL SELECT character_id FROM lives life WHERE ${own} AND ${viewer.diedInSecret('life')}
    UNION ALL SELECT character_id FROM lives life WHERE ${own} AND ${viewer.wokeInSecret('life')}
    UNION ALL SELECT character_id FROM parts WHERE ${own} AND role = 'victim' AND death IS NULL
    UNION ALL SELECT p.character_id FROM ${order.displaced()}, LATERAL (
      SELECT character_id FROM parts WHERE ${own} AND deed_id = displaced.id OFFSET 0) p`;
}
