import sql, { type Sql } from 'sql-template-tag';
import {
  filterByColumns,
  filterByIds,
  filterByTest,
  type Filter,
} from '../../../core/api/paging/filters.sql.js';
import { matchesSearchName } from '../../../core/records/search-name.sql.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { arrayOf } from '../../../platform/database/prepared.js';
import {
  deathsFrom,
  deathsWhere,
  hasCause,
  selectDeathOfLife,
  selectDeedsWithCause,
} from '../../deaths/death.sql.js';
import { selectMembers } from '../../groups/membership.sql.js';
import { selectRelationshipsOf } from '../../relationships/relationship.sql.js';
import type { CharacterQuery } from '../character-query.dto.js';
import { isBornBetween } from './age.sql.js';
import { toLifeIndex } from './life-index.sql.js';
import { isUncertain } from './life-status.sql.js';
import { isOutlivedBy } from './outlived.sql.js';
import { hasMet, wasAt } from './whereabouts.sql.js';

/** The filters of a row of `CHARACTERS_WITH_LIVES`, apart from those that every record has. */
export function toCharacterFilters(scope: OrderedScope, query: CharacterQuery): Filter[] {
  const { ids, met, group, relatedTo, outlivedBy, killer, cause, place, during, q } = query;
  const { bornFrom, bornTo, uncertain } = query;
  const among = (characters: Sql): Filter => filterByIds('c', characters);
  const life = toLifeIndex(scope, query);
  return [
    ids && among(sql`SELECT unnest(${arrayOf(ids, 'uuid')})`),
    met && hasMet(scope, met),
    group && among(selectMembers(scope, group)),
    relatedTo &&
      among(
        sql`SELECT related_id FROM (${selectRelationshipsOf(scope, sql`${relatedTo}`)}) related`,
      ),
    outlivedBy && isOutlivedBy(scope, outlivedBy),
    killer &&
      among(
        sql`SELECT death.character_id FROM ${deathsFrom(scope)} WHERE ${deathsWhere(scope, { killer })}`,
      ),
    cause && diedOf(scope, cause),
    place && wasAt(scope, place, during),
    (bornFrom ?? bornTo) &&
      filterByColumns(scope.campaign.id, 'characters', 'c', isBornBetween(bornFrom, bornTo)),
    life?.candidates && filterByTest('c', life.candidates, life.matches),
    // Without a date, the index of lives has this filter too.
    scope.asOf !== null && uncertain !== undefined && sql`${isUncertain(scope)} = ${uncertain}`,
    q && isNamed(scope, q),
  ];
}

function diedOf(scope: OrderedScope, cause: string): Filter {
  const matches = sql`EXISTS (SELECT FROM (${selectDeathOfLife(scope)}) death WHERE ${hasCause(cause)})`;
  const deeds = selectDeedsWithCause(scope, cause);
  if (!deeds) return matches;
  const people = sql`SELECT p.character_id FROM (${deeds}) fatal, LATERAL (
    SELECT character_id FROM parts
    WHERE campaign_id = ${scope.campaign.id} AND deed_id = fatal.id AND death IS NOT NULL OFFSET 0) p`;
  return filterByTest('c', people, matches);
}

function isNamed({ campaign, viewer }: OrderedScope, q: string): Filter {
  const isMatch = sql`${matchesSearchName('t.term', q)} AND ${viewer.seesRow('t')}`;
  const own = sql`SELECT * FROM character_terms WHERE campaign_id = c.campaign_id AND character_id = c.id OFFSET 0`;
  return filterByIds(
    'c',
    sql`SELECT character_id FROM character_terms t WHERE t.campaign_id = ${campaign.id} AND ${isMatch}`,
    sql`EXISTS (SELECT FROM (${own}) t WHERE ${isMatch})`,
  );
}
