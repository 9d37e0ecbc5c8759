import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { Character, PeriodView } from '../../../modules/characters/character.dto.js';
import { parseDate } from '../../../domain/dates/parse-date.js';
import { visibleIn } from '../../../modules/deeds/deed.sql.js';
import { linksFrom } from '../../../modules/lineage/links.js';
import type { DateView } from '../../../core/api/fields/date.js';

/** A profile holds a whole life. A page tells only what had happened by the scope's date. */
export async function profilesAsOf(scope: Scope, characters: Character[]): Promise<Character[]> {
  if (scope.asOf === null) return characters;
  const firstDeaths = characters.flatMap(({ firstDeath }) => firstDeath?.id ?? []);
  const rows = await scope.db.rows<{ id: string }>(
    sql`SELECT id FROM deeds d WHERE id = ANY(${firstDeaths}::uuid[]) AND ${visibleIn(scope)}`,
  );
  const happened = new Set(rows.map(({ id }) => id));
  // The lineage also knows that a teaching without a date waits for both to be born.
  const links = await linksFrom(
    scope,
    'taught-by',
    characters.map(({ id }) => id),
    { depth: 1 },
  );
  const taught = new Set(links.map(({ near, far }) => `${near} ${far}`));
  return characters.map(({ aliases, teachers, firstDeath, ...rest }) => ({
    ...rest,
    aliases: periodsAsOf(scope, aliases),
    teachers: periodsAsOf(scope, teachers).filter(({ character }) =>
      taught.has(`${rest.id} ${character.id}`),
    ),
    firstDeath: firstDeath && happened.has(firstDeath.id) ? firstDeath : null,
  }));
}

/** Those that had begun, each without an end that was still to come. */
export function periodsAsOf<Period extends PeriodView>(
  { asOf }: Scope,
  periods: readonly Period[],
): Period[] {
  const isLater = (date: DateView | null): boolean =>
    asOf !== null && date !== null && parseDate(date.value).start > asOf;
  return periods
    .filter(({ from }) => !isLater(from))
    .map((period) => (isLater(period.to) ? { ...period, to: null } : period));
}
