import { omit, pick, pickBy } from 'es-toolkit';
import { toAnnotationsView } from '../../core/annotations/annotations.view.js';
import type { ReaderScope } from '../../core/annotations/secret-fields.js';
import { toDateView } from '../../core/api/fields/date.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { toSecrecyView } from '../../core/visibility/known-to.js';
import { sameJson } from '../../domain/json/clone-json.js';
import { maskParticipants } from '../beheadings/mask-beheading.js';
import type { Report } from './report.dto.js';
import { DICE_DEFAULTS, participantIds, reportStatus, type ReportRecord } from './report.record.js';

/** The records that some reports name, as far as one viewer sees them. */
export interface ReportContext extends ReaderScope {
  readonly people: ReferenceMap;
  readonly places: ReferenceMap;
  readonly deeds: ReadonlySet<string>;
}

/** Gives the report as it would be if what the viewer may not see had never been entered. */
export function maskReport(report: ReportRecord, context: ReportContext): ReportRecord {
  const { viewer, people, places, deeds } = context;
  const maskDeed = (id: string | null): string | null => (id !== null && deeds.has(id) ? id : null);
  const isSeen = (id: string): boolean => people.get(id) !== null;
  const masked = maskParticipants(viewer, { ...report, victor: report.victorId }, isSeen);
  return {
    ...report,
    ...omit(masked, ['victor', 'victorSeen']),
    victorId: masked.victor,
    authorId: people.get(report.authorId)?.id ?? null,
    placeId: places.get(report.placeId) && report.placeId,
    after: maskDeed(report.after),
    beheadingId: maskDeed(report.beheadingId),
    ...(!viewer.reads('dice') && DICE_DEFAULTS),
  };
}

/**
 * Puts back into `changed` the values of `stored` that its writer could not see. Gives undefined
 * if the two conflict, as when a Watcher names a victor for a report that has a hidden victor.
 */
export function restoreHiddenFields(
  stored: ReportRecord,
  changed: ReportRecord,
  context: ReportContext,
): ReportRecord | undefined {
  const masked = maskReport(stored, context);
  const restored: ReportRecord = {
    ...changed,
    ...pickBy(stored, (value, field) => !sameJson(value, masked[field])),
    partners: restoreHiddenItems(stored.partners, masked.partners, changed.partners),
    bystanders: restoreHiddenItems(stored.bystanders, masked.bystanders, changed.bystanders),
  };
  const ids = participantIds(restored);
  const fits = new Set(ids).size === ids.length && sameJson(maskReport(restored, context), changed);
  return fits ? restored : undefined;
}

function restoreHiddenItems<Item>(
  stored: readonly Item[],
  masked: readonly Item[],
  changed: readonly Item[],
): readonly Item[] {
  if (sameJson(masked, changed)) return stored;
  return [...changed, ...stored.filter((item) => !masked.includes(item))];
}

export function toReportView(stored: ReportRecord, context: ReportContext): Unpresented<Report> {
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
    ...pick(report, ['after', 'holyGround', 'backstory', 'ranged', 'notes']),
    seed: ifReadsDice(report.seed),
    rolls: ifReadsDice(report.rolls),
    choices: ifReadsDice(report.choices),
    override: ifReadsDice(report.override),
    author: people.get(report.authorId),
    ...toAnnotationsView(context, report),
    ...pick(report, ['confidence', 'victorVisibility']),
    ...toSecrecyView(viewer, report, people, report.victorVisibility),
  };
}
