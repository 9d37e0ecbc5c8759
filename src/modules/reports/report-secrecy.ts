import { isMoreOpen } from '../../domain/visibility.js';
import type { BeheadingPatch } from '../beheadings/beheading.dto.js';
import type { ReportRecord } from './report.record.js';

/** Whether guests know of the character with this id. */
export type IsPublic = (character: string) => boolean;

/** The pointer of a field whose change shows more of a report to somebody, if there is one. */
export function findOpeningField(
  before: ReportRecord,
  after: ReportRecord,
  isPublic: IsPublic,
): string | undefined {
  if (isMoreOpen(after.visibility, before.visibility)) return '/visibility';
  if (isMoreOpen(after.victorVisibility, before.victorVisibility)) return '/victorVisibility';
  if (!isShown(before, isPublic) && isShown(after, isPublic)) return '/victim';
  if (!showsVictor(before, isPublic) && showsVictor(after, isPublic)) return '/victor';
  return undefined;
}

/** Whether a report's notes and annotations can go into its deed without reaching a new reader. */
export function mayCarryNotes(
  report: ReportRecord,
  corrections: BeheadingPatch,
  isPublic: IsPublic,
): boolean {
  if (report.visibility === 'watchers') return false;
  if (corrections.knownTo?.length && !showsVictor(report, isPublic)) return false;
  if (report.visibility === 'storyteller')
    return (corrections.visibility ?? 'storyteller') === 'storyteller';
  // Notes that are hidden with the victim or the victor stay hidden while those are unchanged.
  const { victim, victor, victorUnknown, victorVisibility } = corrections;
  const changesPeople = [victim, victor, victorUnknown, victorVisibility].some(
    (value) => value !== undefined,
  );
  return showsVictor(report, isPublic) || !changesPeople;
}

function isShown({ visibility, victimId }: ReportRecord, isPublic: IsPublic): boolean {
  return visibility === 'public' && isPublic(victimId);
}

/** Guests read a report's partners and notes only along with its victor. */
function showsVictor(report: ReportRecord, isPublic: IsPublic): boolean {
  const { victorId, victorVisibility } = report;
  const isVictorPublic = victorVisibility === 'public' && (victorId === null || isPublic(victorId));
  return isShown(report, isPublic) && isVictorPublic;
}
