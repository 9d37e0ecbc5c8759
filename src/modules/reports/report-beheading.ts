import type { BeheadingFacts } from '../../domain/rules/facts.js';
import type { BeheadingPatch } from '../beheadings/beheading.dto.js';
import type { ReportRecord } from './report.record.js';

/** Who took part in the beheading that a report describes, and how. */
export function toBeheadingFacts(report: ReportRecord): BeheadingFacts {
  const { victimId: victim, victorId: victor, victorUnknown, partners, bystanders } = report;
  const { holyGround, backstory, ranged, choices } = report;
  const participants = { victim, victor, victorUnknown, partners, bystanders };
  return {
    kind: 'beheading',
    ...participants,
    holyGround: holyGround ?? false,
    backstory,
    ranged,
    choices,
  };
}

/** The rest of what a report says about its beheading, as a request would state it. */
export function toBeheadingInput(report: ReportRecord): BeheadingPatch {
  const { date, placeId: place, after, notes, rolls, override, victorVisibility } = report;
  return {
    ...{ date, place, after, notes, rolls, override, victorVisibility },
    seed: report.seed ?? undefined,
    holyGround: report.holyGround ?? undefined,
    // Reports are for Watchers by default, which does not make the death itself a secret.
    visibility: report.visibility === 'storyteller' ? 'storyteller' : 'public',
  };
}
