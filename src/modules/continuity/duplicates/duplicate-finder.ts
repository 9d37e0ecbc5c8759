import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import type { ReferenceKind } from '../../../core/references/reference-map.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { ContinuityFinding, Focus } from '../finding.js';
import { checkNamesakes, findNamesakes, type Namesakes } from './duplicate-rules.js';
import { SPELLED_KINDS } from './spelling.entity.js';
import { SpellingsRepository } from './spellings.repository.js';

/** For more records, as in an import, reading every name is faster than looking up their neighbours. */
const MOST_LOOK_UPS = 1000;

/** Finds the characters, places and groups that were likely entered twice. */
@Injectable()
export class DuplicateFinder {
  constructor(
    private readonly spellings: SpellingsRepository,
    private readonly references: ReferenceResolver,
  ) {}

  async findAll(scope: Scope): Promise<ContinuityFinding[]> {
    const findings: ContinuityFinding[][] = [];
    for (const type of SPELLED_KINDS) {
      const pairs = await findNamesakes(await this.spellings.findAll(scope, type));
      findings.push(await this.check(scope, type, pairs));
    }
    return findings.flat();
  }

  async findOf(scope: Scope, focus: Focus): Promise<ContinuityFinding[]> {
    const type = SPELLED_KINDS.find((kind) => kind === focus.type);
    if (!type) return [];
    const ids = new Set(focus.ids);
    const names = await (ids.size > MOST_LOOK_UPS
      ? this.spellings.findAll(scope, type)
      : this.spellings.findAround(scope, type, focus.ids));
    const pairs = await findNamesakes(names);
    const own = pairs.filter(({ earlier, later }) => ids.has(earlier) || ids.has(later));
    return this.check(scope, type, own);
  }

  private async check(
    scope: Scope,
    type: ReferenceKind,
    pairs: readonly Namesakes[],
  ): Promise<ContinuityFinding[]> {
    if (pairs.length === 0) return [];
    const ids = uniq(pairs.flatMap(({ earlier, later }) => [earlier, later]));
    const rows = await this.spellings.findCandidates(scope, type, ids);
    const parents = await this.references.lookUp(
      scope,
      'place',
      rows.map(({ parentId }) => parentId),
    );
    const candidates = new Map(
      rows.map((row) => [row.id, { ...row, parentId: parents.get(row.parentId)?.id ?? null }]),
    );
    return pairs.flatMap((pair) => {
      const [earlier, later] = [candidates.get(pair.earlier), candidates.get(pair.later)];
      return (earlier && later && checkNamesakes(earlier, later, pair.reason)) ?? [];
    });
  }
}
