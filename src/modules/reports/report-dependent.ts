import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import {
  Dependent,
  type RecordDeletion,
  type CharacterMerge,
} from '../../core/records/dependents.js';
import type { WriteScope } from '../../core/auth/scope.js';
import { toDateView } from '../../core/api/fields/date.js';
import { LIMITS } from '../../platform/limits.js';
import { Problem, type Conflict } from '../../core/api/problems/problem.js';
import { mostSecret, type Visibility } from '../../domain/visibility.js';
import { ReportReader } from './report-reader.js';
import type { ReportEvent, ReportRecord } from './report.record.js';

@Injectable()
export class ReportDependent extends Dependent {
  constructor(private readonly reader: ReportReader) {
    super();
  }

  async release(tx: WriteScope, { id, name }: RecordDeletion): Promise<void> {
    const reports = await this.naming(tx, id);
    if (reports.length === 0) return;
    const count = reports.length === 1 ? 'A report names' : `${reports.length} reports name`;
    throw new Problem('in-use', `${count} ${name}. Change or delete what is listed first.`, {
      conflicts: await this.briefs(tx, reports),
    });
  }

  async follow(tx: WriteScope, merger: CharacterMerge): Promise<void> {
    const reports = await this.naming(tx, merger.from);
    if (reports.length === 0) return;
    const merged = reports.map((report) => afterMerger(report, merger));
    const impossible = merged.filter(({ victimId, victorId }) => victimId === victorId);
    if (impossible.length > 0) {
      const detail = 'A report has one of them behead the other. Change or delete it first.';
      throw new Problem('merge-conflict', detail, { conflicts: await this.briefs(tx, impossible) });
    }
    await tx.append(merged.map((data): ReportEvent => ({ type: 'report.updated', data })));
  }

  private naming(tx: WriteScope, id: string): Promise<ReportRecord[]> {
    return this.reader.records(tx, sql`r.named @> ARRAY[${id}::uuid]`);
  }

  private async briefs(tx: WriteScope, reports: readonly ReportRecord[]): Promise<Conflict[]> {
    const shown = reports.slice(0, LIMITS.listLength);
    const { people } = await this.reader.sightOf(tx, shown);
    return shown.map(({ id, date, victimId }) => ({
      id,
      kind: 'report',
      date: toDateView(date),
      summary: `a report of the beheading of ${people.required(victimId, '/victim').name} (${date.label})`,
    }));
  }
}

/** Someone who would have two parts keeps the greater. */
function afterMerger(report: ReportRecord, { from, into, secrecy }: CharacterMerge): ReportRecord {
  const follow = (id: string): string => (id === from ? into : id);
  const victimId = follow(report.victimId);
  const victorId = report.victorId && follow(report.victorId);
  const cast = new Set([victimId, victorId]);
  const joins = (id: string): boolean => !cast.has(follow(id)) && Boolean(cast.add(follow(id)));
  const partners = report.partners.filter(joins);
  const bystanders = report.bystanders.filter(({ character }) => joins(character));
  const onlookers = bystanders.map(({ character }) => character);
  const raised = (level: Visibility, ids: (string | null)[]): Visibility =>
    ids.includes(from) ? mostSecret(level, secrecy) : level;
  return {
    ...report,
    victimId,
    victorId,
    partners: partners.map(follow),
    bystanders: bystanders.map((one) => ({ ...one, character: follow(one.character) })),
    authorId: report.authorId && follow(report.authorId),
    // An author or a bystander has no visibility of their own, so the report's must cover them.
    visibility: raised(report.visibility, [report.victimId, report.authorId, ...onlookers]),
    victorVisibility: raised(report.victorVisibility, [report.victorId, ...partners]),
  };
}
