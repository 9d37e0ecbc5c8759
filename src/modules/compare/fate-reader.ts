import { Injectable } from '@nestjs/common';
import { toDateView } from '../../core/api/fields/date.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { findLastHeirs } from '../lineage/find-last-heirs.js';
import { LineageRepository } from '../lineage/lineage.repository.js';
import type { CharacterFate } from './compare-fates.js';
import type { ComparedHolder } from './compare.dto.js';
import { CompareRepository } from './compare.repository.js';

/** Reads what became of all of a campaign's characters, in a fixed number of queries. */
@Injectable()
export class FateReader {
  constructor(
    private readonly repository: CompareRepository,
    private readonly lineages: LineageRepository,
    private readonly references: ReferenceResolver,
  ) {}

  /** By character id. Call in a snapshot. */
  async readAll(scope: Scope): Promise<Map<string, CharacterFate>> {
    const rows = await this.repository.listFates(scope);
    const people = new Map(rows.map(({ id, slug, name }) => [id, { id, slug, name }]));
    const placeIds = rows.map(({ died }) => died?.place);
    const places = await this.references.lookUp(scope, 'place', placeIds);
    const lastHeirs = findLastHeirs(people.keys(), await this.lineages.findHeirs(scope));
    const accounts = await this.lineages.findAccounts(scope, [...new Set(lastHeirs.values())]);
    const holderOf = (id: string): ComparedHolder => {
      const lastId = lastHeirs.get(id) ?? id;
      const account = accounts.get(lastId)?.account ?? null;
      return { account, character: (account === 'character' && people.get(lastId)) || null };
    };

    return new Map(
      rows.map(({ id, slug, name, sortName, status, heads, died }) => {
        const death = died && {
          date: toDateView(died.date),
          place: places.get(died.place),
          cause: died.cause,
        };
        const killer = (died?.killer && people.get(died.killer)) || null;
        const fate = { status, death, killer, heads, holder: holderOf(id) };
        return [id, { character: { id, slug, name }, sortName, fate }];
      }),
    );
  }
}
