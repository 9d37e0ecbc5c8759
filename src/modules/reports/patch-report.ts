import type { Viewer } from '../../core/visibility/viewer.js';
import { UNKNOWN_DATE } from '../../domain/dates/story-date.js';
import { factsFrom } from '../beheadings/beheading-facts.js';
import { patched } from '../../domain/patch.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { BeheadingFacts } from '../../domain/rules/facts.js';
import type { ReportPatch } from './report-input.dto.js';
import { NO_WORKINGS, type Sight } from './report.view.js';
import type { ReportRecord } from './report.record.js';

export function factsOf(report: ReportRecord): BeheadingFacts {
  const { victimId: victim, victorId: victor, victorUnknown, partners, bystanders } = report;
  const { holyGround, backstory, ranged, choices } = report;
  const cast = { victim, victor, victorUnknown, partners, bystanders };
  return {
    kind: 'beheading',
    ...cast,
    holyGround: holyGround ?? false,
    backstory,
    ranged,
    choices,
  };
}

/** The report with what the request states. Filing is the same as changing a blank one. */
export function reportFrom(before: ReportRecord, input: ReportPatch, sight: Sight): ReportRecord {
  const { viewer, people, places, deeds } = sight;
  assertMayGive(viewer, input);
  const { date, place, after, author, holyGround, notes, seed, rolls, override } = input;
  const { confidence, sources, visibility, victorVisibility } = input;
  if (after && !deeds.has(after))
    throw Problem.ofField(
      'unknown-reference',
      '/after',
      `There is no deed with the id "${after}".`,
    );
  const facts = factsFrom(factsOf(before), input, people) as BeheadingFacts;
  const { victim, victor, victorUnknown, partners, bystanders, backstory, ranged, choices } = facts;
  return patched(before, {
    victimId: victim,
    victorId: victor,
    date: date === null ? UNKNOWN_DATE : date,
    placeId: place && places.required(place, '/place').id,
    authorId: author && people.required(author, '/author').id,
    ...{ victorUnknown, partners, bystanders, after, holyGround, backstory, ranged, notes },
    ...{ seed, rolls, choices, override, confidence, sources, visibility, victorVisibility },
  });
}

function assertMayGive(viewer: Viewer, input: ReportPatch): void {
  if (viewer.may('decideOutcomes')) return;
  const workings = Object.keys(input)
    .filter((field) => Object.hasOwn(NO_WORKINGS, field))
    .map((field) => ({ pointer: `/${field}`, detail: 'Only a Storyteller may give this.' }));
  const levels = (['visibility', 'victorVisibility'] as const)
    .filter((field) => !viewer.sees(input[field] ?? 'public'))
    .map((field) => ({ pointer: `/${field}`, detail: 'This key could not read that level.' }));
  const errors = [...workings, ...levels];
  if (errors.length > 0) throw Problem.ofFields('forbidden', errors);
}
