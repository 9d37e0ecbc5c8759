import type { ReferenceMap } from '../../core/references/reference-resolver.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { maskParticipants } from '../beheadings/mask-beheading.js';
import { toDateView } from '../../core/api/fields/date.js';
import type { Report, ReportStatus } from './report.dto.js';
import type { ReportRecord } from './report.record.js';

/** What one viewer knows of the records that some reports name. */
export interface Sight {
  readonly viewer: Viewer;
  readonly people: ReferenceMap;
  readonly places: ReferenceMap;
  readonly deeds: ReadonlySet<string>;
}

/** What only a Storyteller gives or reads, as it is when left out. */
export const NO_WORKINGS = { seed: null, rolls: {}, choices: {}, override: false } as const;

/** The report as it would be if what the viewer may not see had never been entered. */
export function asKnown(report: ReportRecord, sight: Sight): ReportRecord {
  const { viewer, people, places, deeds } = sight;
  const deed = (id: string | null): string | null => (id !== null && deeds.has(id) ? id : null);
  const {
    victor: victorId,
    victorSeen: _seen,
    ...cast
  } = maskParticipants(
    viewer,
    { ...report, victor: report.victorId },
    (id) => people.get(id) !== null,
  );
  return {
    ...report,
    ...cast,
    victorId,
    authorId: people.get(report.authorId)?.id ?? null,
    placeId: places.get(report.placeId)?.id ?? null,
    after: deed(report.after),
    beheadingId: deed(report.beheadingId),
    ...(!viewer.reads('dice') && NO_WORKINGS),
  };
}

export function statusOf({ rejected, beheadingId }: ReportRecord): ReportStatus {
  if (rejected) return 'rejected';
  return beheadingId === null ? 'open' : 'confirmed';
}

export function reportView(whole: ReportRecord, sight: Sight): Report {
  const { viewer, people, places } = sight;
  const report = asKnown(whole, sight);
  const working = <Value>(value: Value): Value | null => (viewer.reads('dice') ? value : null);
  return {
    id: report.id,
    status: statusOf(report),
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
    seed: working(report.seed),
    rolls: working(report.rolls),
    choices: working(report.choices),
    override: working(report.override),
    author: people.get(report.authorId),
    confidence: report.confidence,
    sources: report.sources,
    visibility: report.visibility,
    victorVisibility: report.victorVisibility,
  };
}
