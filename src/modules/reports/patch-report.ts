import { pick } from 'es-toolkit';
import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import { Problem } from '../../core/api/problems/problem.js';
import { toStorytellerFieldErrors } from '../../core/auth/storyteller-fields.js';
import { resolveKnownTo } from '../../core/visibility/known-to.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { UNKNOWN_DATE } from '../../domain/dates/story-date.js';
import { patched } from '../../domain/patch.js';
import type { BeheadingFacts } from '../../domain/rules/facts.js';
import { applyBeheadingInput } from '../beheadings/beheading-facts.js';
import type { BeheadingPatch } from '../beheadings/beheading.dto.js';
import { amendRolls } from '../deeds/amend-rolls.js';
import { unknownDeed } from '../deeds/resolve-after.js';
import type { ReportPatch } from './report.dto.js';
import { DICE_DEFAULTS, reportStatus, type ReportRecord } from './report.record.js';
import type { ReportContext } from './report.view.js';

/** Applies a request to a report. Filing a report patches a new, empty report. */
export function patchReport(
  before: ReportRecord,
  input: ReportPatch,
  context: ReportContext,
): ReportRecord {
  const { viewer, people, places, deeds } = context;
  assertMayState(viewer, input);
  const { date, place, after, author, holyGround, notes, seed, rolls, override } = input;
  const { confidence, visibility, victorVisibility } = input;
  if (after && !deeds.has(after)) throw unknownDeed(after, '/after');
  const facts = applyBeheadingInput(toBeheadingFacts(before), input, people);
  const { victim, victor, victorUnknown, partners, bystanders, backstory, ranged, choices } = facts;
  return patched(before, {
    victimId: victim,
    victorId: victor,
    date: date === null ? UNKNOWN_DATE : date,
    placeId: place && places.idToStore(place, '/place', before.placeId),
    authorId: author && people.required(author, '/author').id,
    ...{ victorUnknown, partners, bystanders, after, holyGround, backstory, ranged, notes },
    knownTo: resolveKnownTo(viewer, input, people),
    ...patchAnnotations(context, before, input),
    rolls: amendRolls(before.rolls, rolls),
    ...{ seed, choices, override, confidence, visibility, victorVisibility },
  });
}

export function assertOpen(report: ReportRecord): void {
  const status = reportStatus(report);
  if (status !== 'open') throw new Problem('report-closed', `This report has been ${status}.`);
}

function assertMayState(viewer: Viewer, input: ReportPatch): void {
  if (viewer.may('decideOutcomes')) return;
  const diceFields = Object.keys(input).filter((field) => Object.hasOwn(DICE_DEFAULTS, field));
  const levels = (['visibility', 'victorVisibility'] as const)
    .filter((field) => !viewer.seesLevel(input[field] ?? 'public'))
    .map((field) => ({ pointer: `/${field}`, detail: 'This key could not read that level.' }));
  const errors = [...toStorytellerFieldErrors(diceFields), ...levels];
  if (errors.length > 0) throw Problem.ofFields('forbidden', errors);
}

/** Who took part in the beheading that a report describes, and how. */
export function toBeheadingFacts(report: ReportRecord): BeheadingFacts {
  return {
    kind: 'beheading',
    victim: report.victimId,
    victor: report.victorId,
    ...pick(report, ['victorUnknown', 'partners', 'bystanders']),
    holyGround: report.holyGround ?? false,
    ...pick(report, ['backstory', 'ranged', 'choices']),
  };
}

/** The rest of what a report says about its beheading, as a request would state it, less its notes. */
export function toBeheadingInput(report: ReportRecord): BeheadingPatch {
  const { date, placeId: place, after, rolls, override, victorVisibility, knownTo } = report;
  return {
    ...{ date, place, after, rolls, override, victorVisibility, knownTo: [...knownTo] },
    seed: report.seed ?? undefined,
    holyGround: report.holyGround ?? undefined,
    // Reports are for Watchers by default, which does not make the death itself a secret.
    visibility: report.visibility === 'storyteller' ? 'storyteller' : undefined,
  };
}
