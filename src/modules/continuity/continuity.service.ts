import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { z } from 'zod';
import { CursorCodec } from '../../core/api/paging/cursor-codec.js';
import { Page, pageSizeOf } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { ViewerCache } from '../../core/visibility/viewer-cache.js';
import { ContinuityChecker } from './continuity-checker.js';
import type { ContinuityProblem, ContinuityQuery } from './continuity.dto.js';
import { ContinuityRepository } from './continuity.repository.js';
import { compareRanks, rankOf, type ContinuityFinding } from './finding.js';

/** A cursor holds a finding's rank, and its number among the findings of that rank. */
const CURSOR_SCHEMAS = [z.int(), z.int(), z.int(), z.int()] as const;
type Key = readonly [number, number, number, number];

@Injectable()
export class ContinuityService {
  /** The whole campaign is checked once for all the pages of its list. */
  private readonly cache = new ViewerCache((scope) => this.checker.findAll(scope));

  constructor(
    private readonly checker: ContinuityChecker,
    private readonly references: ReferenceResolver,
    private readonly repository: ContinuityRepository,
  ) {}

  async list(scope: Scope, query: ContinuityQuery): Promise<Page<ContinuityProblem>> {
    const cursors = new CursorCodec(scope, 'continuity', CURSOR_SCHEMAS);
    const after = cursors.decode(query);
    const all = withKeys(await this.find(scope, query));
    const rows = all
      .filter(({ key }) => !after || compareKeys(key, after) > 0)
      .slice(0, pageSizeOf(query) + 1);
    const page = Page.of(query, rows, all.length, ({ key }) => cursors.encode(key));
    const ids = page.nodes.flatMap(({ finding }) => finding.records.map(({ id }) => id));
    const slugs = await this.repository.findSlugs(scope, uniq(ids));
    return page.map(({ finding: { code, detail, records } }) => ({
      code,
      detail,
      records: records.map(({ type, id, name }) => ({
        type,
        id,
        slug: slugs.get(id) ?? null,
        name,
      })),
    }));
  }

  private async find(scope: Scope, query: ContinuityQuery): Promise<ContinuityFinding[]> {
    const character = await this.references.findId(scope, 'character', query.character);
    const findings = character
      ? await this.checker.findOf(scope, { type: 'character', ids: [character] })
      : await this.cache.get(scope);
    return findings.filter(
      ({ code, since }) => code === (query.code ?? code) && since <= (scope.asOf ?? since),
    );
  }
}

function withKeys(
  findings: readonly ContinuityFinding[],
): { finding: ContinuityFinding; key: Key }[] {
  let key: Key | undefined;
  return findings.map((finding) => {
    const rank = rankOf(finding);
    key = [...rank, key && compareRanks(key, rank) === 0 ? key[3] + 1 : 0];
    return { finding, key };
  });
}

function compareKeys(a: Key, b: Key): number {
  return compareRanks(a, b) || a[3] - b[3];
}
