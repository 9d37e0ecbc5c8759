import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import type { ReferenceKind } from '../../../core/references/reference-map.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import type { ContinuityFinding, Focus } from '../finding.js';
import {
  findDuplicates,
  listComparisons,
  mayBeSame,
  type Comparison,
  type PossibleDuplicate,
} from './duplicate-rules.js';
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
      const comparisons = await listComparisons(await this.spellings.findAll(scope, type));
      findings.push(await this.compare(scope, type, comparisons));
    }
    return findings.flat();
  }

  async findOf(scope: Scope, focus: Focus): Promise<ContinuityFinding[]> {
    const type = SPELLED_KINDS.find((kind) => kind === focus.type);
    if (!type) return [];
    const own = new Set(focus.ids);
    const names = await (own.size > MOST_LOOK_UPS
      ? this.spellings.findAll(scope, type)
      : this.spellings.findAround(scope, type, focus.ids));
    const comparisons = (await listComparisons(names)).filter(({ ids, others }) =>
      [...ids, ...others].some((id) => own.has(id)),
    );
    const findings = await this.compare(scope, type, comparisons, own);
    return findings.filter(({ records }) => records.some(({ id }) => own.has(id)));
  }

  /** With `own`, passes over the records that cannot be paired with one of those. */
  private async compare(
    scope: Scope,
    type: ReferenceKind,
    comparisons: readonly Comparison[],
    own?: ReadonlySet<string>,
  ): Promise<ContinuityFinding[]> {
    if (comparisons.length === 0) return [];
    const candidates = await this.loadCandidates(scope, type, comparisons);
    const toRecords = (ids: readonly string[]): PossibleDuplicate[] =>
      ids.flatMap((id) => candidates.get(id) ?? []);
    const findings: ContinuityFinding[] = [];
    for (const comparison of comparisons) {
      const others = toRecords(comparison.others);
      const ownOthers = others.filter(({ id }) => own?.has(id));
      for (const record of toRecords(comparison.ids)) {
        if (!own || own.has(record.id) || ownOthers.some((other) => mayBeSame(record, other)))
          findings.push(...findDuplicates(record, others, comparison.reason));
        await yieldToEventLoop();
      }
    }
    return findings;
  }

  private async loadCandidates(
    scope: Scope,
    type: ReferenceKind,
    comparisons: readonly Comparison[],
  ): Promise<Map<string, PossibleDuplicate>> {
    const ids = uniq(comparisons.flatMap((comparison) => comparison.ids));
    const rows = await this.spellings.findCandidates(scope, type, ids);
    const parentIds = rows.map(({ parentId }) => parentId);
    const parents = await this.references.lookUp(scope, 'place', parentIds);
    return new Map(
      rows.map((row) => [row.id, { ...row, parentId: parents.get(row.parentId)?.id ?? null }]),
    );
  }
}
