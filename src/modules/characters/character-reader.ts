import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { ReferenceResolver, type ReferenceMap } from '../../core/references/reference-resolver.js';
import { recordView, visibleTotal } from '../../core/records/records.js';
import type { Scope } from '../../core/auth/scope.js';
import { and } from '../../platform/database/db.js';
import { hasIdOrSlug } from '../../core/references/slugs.sql.js';
import { toDateView } from '../../core/api/fields/date.js';
import { listPage, type KeysetQuery } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import type { CharacterQuery } from './character-input.dto.js';
import {
  asKnown,
  CHARACTERS_WITH_LIVES,
  dossierColumns,
  filtersOf,
  visibleIn,
  type VisibleCharacter,
} from './character.sql.js';
import type { Character, PeriodView } from './character.dto.js';
import { CHARACTER_RECORD, type CharacterRecord } from './character.record.js';
import type { Period } from '../../core/records/period.js';
import { NO_SHEET, sheetViews, type SheetView } from './sheet.view.js';
import { arrayOf } from '../../platform/database/prepared.js';

const ENTRY = ['c.entry', 'number'] as const;
const ORDERS: Record<string, KeysetQuery['by']> = {
  name: [['c.sort_name', 'text'], ENTRY],
  date: [['c.born_from', 'number'], ENTRY],
};

@Injectable()
export class CharacterReader {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async list(scope: Scope, query: CharacterQuery): Promise<Page<Character>> {
    const { sort = 'entry' } = query;
    const filters = filtersOf(scope, query);
    const rows = await listPage<VisibleCharacter>(scope.db, query, {
      sort,
      by: ORDERS[sortFieldOf(sort)] ?? [ENTRY],
      select: dossierColumns(scope),
      from: CHARACTERS_WITH_LIVES,
      where: and(visibleIn(scope), ...filters),
      total: !filters.some(Boolean) && (() => visibleTotal(scope, 'character')),
    });
    const page = rows.with(
      await this.views(
        scope,
        rows.nodes.map((row) => asKnown(scope, row)),
      ),
    );
    if (scope.asOf !== null) page.uncertain = page.nodes.some(({ uncertain }) => uncertain);
    return page;
  }

  async find(scope: Scope, idOrSlug: string): Promise<Character> {
    const [character] = await this.views(
      scope,
      await dossiersWhere(scope, hasIdOrSlug('c', idOrSlug)),
    );
    return character ?? this.find(scope, await this.formerly(scope, idOrSlug));
  }

  async findAll(scope: Scope, ids: readonly string[]): Promise<Character[]> {
    return this.views(scope, await this.dossiers(scope, ids));
  }

  dossiers(scope: Scope, ids: readonly string[]): Promise<VisibleCharacter[]> {
    return dossiersWhere(scope, sql`c.id = ANY(${arrayOf(ids, 'uuid')})`);
  }

  async profile(scope: Scope, idOrSlug: string): Promise<CharacterRecord> {
    const profile = await scope.db.row<CharacterRecord>(sql`
      SELECT ${CHARACTER_RECORD} FROM characters c WHERE ${and(visibleIn(scope), hasIdOrSlug('c', idOrSlug))}`);
    return profile ?? this.profile(scope, await this.formerly(scope, idOrSlug));
  }

  /** The id of the character into whom this one was merged. */
  private async formerly(scope: Scope, idOrSlug: string): Promise<string> {
    return (await this.references.find(scope, 'character', idOrSlug)).id;
  }

  private async views(scope: Scope, rows: readonly VisibleCharacter[]): Promise<Character[]> {
    const teachers = rows.flatMap((row) => row.teachers.map(({ character }) => character));
    const people = await this.references.lookUp(scope, 'character', teachers);
    const places = await this.references.lookUp(
      scope,
      'place',
      rows.map((row) => row.firstDeath?.place),
    );
    const sheets = await sheetViews(scope, this.rulesets.rulesOf(scope.campaign), rows);
    return rows.map((row) => viewOf(scope, row, sheets.get(row.id) ?? NO_SHEET, people, places));
  }
}

async function dossiersWhere(scope: Scope, which: Sql): Promise<VisibleCharacter[]> {
  const rows = await scope.db.prepared.rows<VisibleCharacter>(
    sql`SELECT ${dossierColumns(scope)} FROM ${CHARACTERS_WITH_LIVES} WHERE ${and(visibleIn(scope), which)}`,
  );
  return rows.map((row) => asKnown(scope, row));
}

function viewOf(
  scope: Scope,
  row: VisibleCharacter,
  sheet: SheetView,
  people: ReferenceMap,
  places: ReferenceMap,
): Character {
  const { viewer, asOf } = scope;
  const { status, heads, origin, occupation, affiliation, biography, firstDeath } = row;
  const seen = ({ visibility }: Period): boolean => viewer.sees(visibility);
  return {
    ...recordView(scope, row),
    kind: row.currentKind,
    publicKind: row.publicKind,
    status,
    heads,
    aliases: row.aliases.filter(seen).map((alias) => ({ name: alias.name, ...periodView(alias) })),
    born: toDateView(row.born),
    firstDeath: firstDeath && {
      id: firstDeath.id,
      date: toDateView(firstDeath.date),
      place: places.get(firstDeath.place),
      manner: firstDeath.facts.manner,
      violent: firstDeath.facts.violent,
    },
    teachers: row.teachers.filter(seen).flatMap((teacher) => {
      const character = people.get(teacher.character);
      return character ? { character, ...periodView(teacher) } : [];
    }),
    origin,
    occupation,
    affiliation,
    biography,
    ...sheet,
    sheetDate: toDateView(row.sheetDate),
    ...(asOf !== null && { uncertain: row.uncertain }),
  };
}

export function periodView({ from, to, visibility }: Period): PeriodView {
  return { from: toDateView(from), to: toDateView(to), visibility };
}
