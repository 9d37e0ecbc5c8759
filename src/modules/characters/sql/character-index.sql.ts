import sql, { type Sql } from 'sql-template-tag';
import { annotationIndex } from '../../../core/annotations/annotations.sql.js';
import { filtersOnlyBy, type FilterIndex } from '../../../core/api/paging/filter-index.sql.js';
import type { Scope } from '../../../core/auth/scope.js';
import { selectSumOfTallies } from '../../../core/event-store/tallies.sql.js';
import type { CharacterQuery } from '../character-query.dto.js';

const ENDS = ['alive', 'dead', 'vanished'] as const;

/**
 * The index for a query whose filters all go by one, if there is one. `matches` is true for the rows
 * of `CHARACTERS_WITH_LIVES` that pass the filters other than tags and fields.
 */
export function toCharacterIndex(
  scope: Scope,
  query: CharacterQuery,
  matches: Sql,
): FilterIndex | undefined {
  if (scope.asOf !== null) return undefined;
  if (filtersOnlyBy(query, 'kind', 'status')) return lifeIndex(scope, query, matches);
  const exceptions = selectConcealed(scope);
  if (filtersOnlyBy(query, 'bornFrom', 'bornTo')) {
    const born = sql`characters c WHERE c.campaign_id = ${scope.campaign.id} AND ${matches}`;
    const [count, candidates] = [sql`SELECT count(*) FROM ${born}`, sql`SELECT c.id FROM ${born}`];
    return { matches, isIndexed: matches, count, candidates, exceptions };
  }
  if (!filtersOnlyBy(query, 'tag', 'field')) return undefined;
  const index = annotationIndex(scope, 'character', 'c', query);
  return index && { ...index, exceptions };
}

/**
 * A life's tally decides most kinds and statuses. It does not tell a mortal from a pre-immortal, or
 * whether one with no death is presumed dead.
 */
function lifeIndex(scope: Scope, { kind, status }: CharacterQuery, matches: Sql): FilterIndex {
  const { campaign } = scope;
  const ends = ENDS.filter((end) => !status || end === status);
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
  const exceptions = sql`${selectLives(undecided)} UNION ALL ${selectLivesWithSecrets(scope)}`;
  return {
    matches,
    isIndexed: sql`l.tally = ANY(${counted})`,
    count: selectSumOfTallies(campaign.id, counted),
    exceptions,
    candidates: sql`${selectLives(counted)} UNION ALL ${exceptions}`,
    size: selectSumOfTallies(campaign.id, [...counted, ...undecided]),
  };
}

function selectConcealed({ campaign, viewer }: Scope): Sql {
  return sql`SELECT id FROM characters concealed
    WHERE campaign_id = ${campaign.id} AND ${viewer.isConcealed('concealed')}`;
}

/** Selects all whose kind or status the viewer may read otherwise than it is stored. */
function selectLivesWithSecrets(scope: Scope): Sql {
  const { campaign, viewer } = scope;
  const own = sql`campaign_id = ${campaign.id}`;
  if (viewer.seesAllRows) return selectConcealed(scope);
  return sql`${selectConcealed(scope)}
    UNION ALL SELECT character_id FROM lives life WHERE ${own} AND ${viewer.diedInSecret('life')}
    UNION ALL SELECT character_id FROM lives life WHERE ${own} AND ${viewer.wokeInSecret('life')}
    UNION ALL SELECT character_id FROM parts WHERE ${own} AND role = 'victim' AND death IS NULL`;
}
