import { toDateView } from '../../core/api/fields/date.js';
import { maskReport, type ReportContext } from './mask-report.js';
import type { Report } from './report.dto.js';
import { reportStatus, type ReportRecord } from './report.record.js';

export function toReportView(stored: ReportRecord, context: ReportContext): Report {
  const { viewer, people, places } = context;
  const report = maskReport(stored, context);
  const ifReadsDice = <Value>(value: Value): Value | null => (viewer.reads('dice') ? value : null);
  return {
    id: report.id,
    status: reportStatus(report),
    beheading: report.beheadingId,
    victim: people.get(report.victimId),
    victor: people.get(report.victorId),
    victorUnknown: report.victorUnknown,
    partners: people.all(report.partners),
    bystanders: report.bystanders.map(({ character, distanceMeters }) => ({
      character: people.required(character, '/bystanders'),
      distanceMeters,
    })),
    date: toDateView(report.date),
    place: places.get(report.placeId),
    after: report.after,
    holyGround: report.holyGround,
    backstory: report.backstory,
    ranged: report.ranged,
    notes: report.notes,
    seed: ifReadsDice(report.seed),
    rolls: ifReadsDice(report.rolls),
    choices: ifReadsDice(report.choices),
    override: ifReadsDice(report.override),
    author: people.get(report.authorId),
    confidence: report.confidence,
    sources: report.sources,
    visibility: report.visibility,
    victorVisibility: report.victorVisibility,
  };
}
