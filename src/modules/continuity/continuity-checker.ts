import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import type { RecordName } from '../../core/records/record-tables.js';
import { sameOnceStored } from '../../domain/json/clone-json.js';
import { mapYielding } from '../../domain/timeline/yield-to-event-loop.js';
import { LIMITS } from '../../platform/limits.js';
import { checkDates } from './dates/date-rules.js';
import { InvolvementsRepository } from './dates/involvements.repository.js';
import { DuplicateFinder } from './duplicates/duplicate-finder.js';
import { compareFindings, keyOf, type ContinuityFinding, type Focus } from './finding.js';

/** Finds the continuity problems that a viewer can know of, for the list and for a write's warnings. */
@Injectable()
export class ContinuityChecker {
  constructor(
    private readonly involvements: InvolvementsRepository,
    private readonly duplicates: DuplicateFinder,
  ) {}

  async findAll(scope: Scope): Promise<ContinuityFinding[]> {
    const dated = await mapYielding(await this.involvements.findAll(scope), checkDates);
    return inOrder([...dated.flat(), ...(await this.duplicates.findAll(scope))]);
  }

  /** For a deed, gives the findings that depend on a death in it. */
  async findOf(scope: Scope, focus: Focus): Promise<ContinuityFinding[]> {
    const dated = (await this.involvements.findOf(scope, focus)).flatMap(checkDates);
    if (focus.type === 'deed') {
      const ids = new Set(focus.ids);
      return inOrder(dated.filter(({ deathId }) => deathId && ids.has(deathId)));
    }
    return inOrder([...dated, ...(await this.duplicates.findOf(scope, focus))]);
  }

  async findOfEach(scope: Scope, focuses: readonly Focus[]): Promise<ContinuityFinding[]> {
    const findings: ContinuityFinding[][] = [];
    for (const focus of focuses) findings.push(await this.findOf(scope, focus));
    return inOrder(findings.flat());
  }

  /** Call this after a write. `before` is what `findOf` gave before it, unless the record is new. */
  async listWarnings(
    tx: WriteScope,
    focus: Focus | readonly Focus[],
    before: readonly ContinuityFinding[] = [],
  ): Promise<string[]> {
    const old = new Set(before.map(keyOf));
    const after = await this.findOfEach(tx, [focus].flat());
    const caused = after.filter((finding) => !old.has(keyOf(finding)));
    const warnings = caused.slice(0, LIMITS.continuityWarnings).map(({ detail }) => detail);
    const rest = caused.length - warnings.length;
    return rest > 0 ? [...warnings, `/continuity lists ${rest} more.`] : warnings;
  }

  /** Appends the event that saves a record, unless it equals `stored`. Gives the reply's warnings. */
  async appendAndWarn(
    tx: WriteScope,
    event: { readonly type: `${RecordName}.${string}`; readonly data: { readonly id: string } },
    stored?: object,
  ): Promise<string[]> {
    if (stored && sameOnceStored(stored, event.data)) return [];
    const [type, action] = event.type.split('.') as [RecordName, string];
    const focus = { type, ids: [event.data.id] };
    const before = action === 'created' ? [] : await this.findOf(tx, focus);
    await tx.append([event]);
    return this.listWarnings(tx, focus, before);
  }
}

function inOrder(findings: readonly ContinuityFinding[]): ContinuityFinding[] {
  return uniqBy(findings, keyOf).sort(compareFindings);
}
