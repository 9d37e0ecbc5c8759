import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { Directory, type References } from '../access/directory.js';
import { recordView, visibleTotal } from '../access/records.js';
import type { Scope } from '../access/scope.js';
import { all } from '../platform/database/db.js';
import { isNamed } from '../platform/database/slugs.js';
import { dateView } from '../platform/fields/date.js';
import { fieldOf, listPage, type Listing } from '../platform/paging/keyset.js';
import type { Page } from '../platform/paging/page.js';
import { Problem } from '../platform/problems/problem.js';
import type { Sheet } from '../rules/character-state.js';
import { RulesetRegistry } from '../timeline/ruleset-registry.js';
import type { CharacterQuery } from './character-input.dto.js';
import { CHARACTERS, dossierColumns, filtersOf, visibleIn, type Dossier } from './character-sql.js';
import type { Character, PeriodView } from './character.dto.js';
import { CHARACTER_RECORD, type CharacterRecord, type Period } from './character.table.js';
import { hiddenGains } from './hidden-gains.js';

const ENTRY = ['c.entry', 'number'] as const;
const ORDERS: Record<string, Listing['by']> = {
  name: [['c.sort_name', 'text'], ENTRY],
  date: [['c.born_from', 'number'], ENTRY],
};

@Injectable()
export class CharacterReader {
  constructor(
    private readonly directory: Directory,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async list(scope: Scope, query: CharacterQuery): Promise<Page<Character>> {
    const { sort = 'entry' } = query;
    const filters = filtersOf(scope, query);
    const rows = await listPage<Dossier>(scope.db, query, {
      sort,
      by: ORDERS[fieldOf(sort)] ?? [ENTRY],
      select: dossierColumns(scope),
      from: CHARACTERS,
      where: all(visibleIn(scope), ...filters),
      total: !filters.some(Boolean) && (() => visibleTotal(scope, 'character')),
    });
    const page = rows.with(await this.views(scope, rows.nodes));
    if (scope.asOf !== null) page.uncertain = page.nodes.some(({ uncertain }) => uncertain);
    return page;
  }

  async find(scope: Scope, idOrSlug: string): Promise<Character> {
    const [character] = await this.read(scope, isNamed('c', idOrSlug));
    if (!character) throw Problem.notFound('character', idOrSlug);
    return character;
  }

  findAll(scope: Scope, ids: readonly string[]): Promise<Character[]> {
    return this.read(scope, sql`c.id = ANY(${ids})`);
  }

  async profile(scope: Scope, idOrSlug: string): Promise<CharacterRecord> {
    const profile = await scope.db.row<CharacterRecord>(sql`
      SELECT ${CHARACTER_RECORD} FROM characters c WHERE ${all(visibleIn(scope), isNamed('c', idOrSlug))}`);
    if (!profile) throw Problem.notFound('character', idOrSlug);
    return profile;
  }

  private async read(scope: Scope, which: Sql): Promise<Character[]> {
    const rows = await scope.db.rows<Dossier>(sql`
      SELECT ${dossierColumns(scope)} FROM ${CHARACTERS} WHERE ${all(visibleIn(scope), which)}`);
    return this.views(scope, rows);
  }

  private async views(scope: Scope, rows: readonly Dossier[]): Promise<Character[]> {
    const teachers = rows.flatMap((row) => row.teachers.map(({ character }) => character));
    const people = await this.directory.lookUp(scope, 'character', teachers);
    const places = await this.directory.lookUp(
      scope,
      'place',
      rows.map((row) => row.firstDeath?.place),
    );
    const sheets = await this.sheetsOf(scope, rows);
    return rows.map((row) => viewOf(scope, row, sheets.get(row.id) ?? null, people, places));
  }

  private async sheetsOf(scope: Scope, rows: readonly Dossier[]): Promise<Map<string, Sheet>> {
    const sheets = new Map(
      rows.flatMap(({ id, state }) =>
        state?.sheet && scope.viewer.readsSheetOf(id) ? [[id, state.sheet]] : [],
      ),
    );
    const { lineagePool = '', pools } = this.rulesets.rulesOf(scope.campaign).ruleset;
    const pool = pools[lineagePool];
    if (!pool || sheets.size === 0) return sheets;
    for (const [id, hidden] of await hiddenGains(scope, lineagePool, [...sheets.keys()])) {
      const sheet = sheets.get(id);
      if (sheet) pool.set(sheet, Math.max(0, pool.get(sheet) - hidden));
    }
    return sheets;
  }
}

function viewOf(
  scope: Scope,
  row: Dossier,
  sheet: Sheet | null,
  people: References,
  places: References,
): Character {
  const { viewer, asOf } = scope;
  const { status, heads, origin, occupation, affiliation, biography, firstDeath } = row;
  const seen = ({ visibility }: Period): boolean => viewer.sees(visibility);
  return {
    ...recordView(scope, row),
    kind: row.currentKind,
    status,
    heads,
    aliases: row.aliases.filter(seen).map((alias) => ({ name: alias.name, ...periodView(alias) })),
    born: dateView(row.born),
    firstDeath: firstDeath && {
      id: firstDeath.id,
      date: dateView(firstDeath.date),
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
    sheet,
    startingSheet: sheet && row.statedSheet,
    sheetDate: dateView(row.sheetDate),
    ...(asOf !== null && { uncertain: row.uncertain }),
  };
}

function periodView({ from, to, visibility }: Period): PeriodView {
  return { from: dateView(from), to: dateView(to), visibility };
}
