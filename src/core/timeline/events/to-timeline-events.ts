import { isDeepStrictEqual } from 'node:util';
import { difference, union } from 'es-toolkit';
import { peopleOf } from '../../../domain/rules/facts.js';
import { gameOf } from '../../../domain/rules/judge.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import {
  withoutPlacement,
  charactersIn,
  livesIn,
  sameStates,
  type Deed,
  type Outcome,
  type PlacedDeed,
  type Placement,
} from '../../../domain/timeline/deed.js';
import { byPosition } from '../../../domain/timeline/placing/position.js';
import {
  changesNothing,
  type EditResult,
  type ReversedTransfer,
  type TimelineEdit,
} from '../../../domain/timeline/timeline-edit.js';
import type { StoredDeed } from '../../../domain/timeline/timeline-source.js';
import type { DeedEvent, LedgerLine, Part, TransferEvent } from './deed.events.js';
import { reconcileLedger } from './reconcile-ledger.js';

type TimelineEvent = DeedEvent | TransferEvent;

/** The events of an edit: its retractions, then every changed deed in timeline order. */
export function* toTimelineEvents(
  ruleset: Ruleset,
  edit: TimelineEdit,
  result: EditResult,
): Generator<TimelineEvent> {
  const written = new Set(edit.written.map(({ deed }) => deed.id));
  for (const deed of edit.retracted) {
    const data = { id: deed.id, deed: withoutPlacement(deed), lives: livesIn(deed) };
    yield { type: 'deed.retracted', data };
    yield* toTransferEvents(deed, reconcileLedger(result.stored.get(deed.id), deed.date, []).lines);
  }
  for (const deed of result.graph.all().sort(byPosition)) {
    yield* eventsForDeed(
      ruleset,
      deed,
      written.has(deed.id),
      result,
      edit.restores?.reversed.get(deed.id),
    );
  }
}

export function toAnnotatedEvent(deed: Deed): DeedEvent {
  return { type: 'deed.annotated', data: { id: deed.id, deed: withoutPlacement(deed) } };
}

function eventsForDeed(
  ruleset: Ruleset,
  deed: PlacedDeed,
  written: boolean,
  result: EditResult,
  reversed?: readonly ReversedTransfer[],
): TimelineEvent[] {
  const { id } = deed;
  const original = result.graph.original(id);
  const stored = result.stored.get(id);
  const outcome = result.outcomes.get(id);
  const placement = placementOf(deed);
  const formerPosition = original && original.position !== deed.position ? original.position : null;
  const lives = union(livesIn(deed), original ? livesIn(original) : []);
  const placed = { id, placement, formerPosition, lives };

  // A deed that is written as it stands is judged again, which counts only if something comes of it.
  const isKept =
    !written ||
    (changesNothing({ deed, original }) && outcome?.rulesetVersion === stored?.rulesetVersion);
  if (!outcome || (isKept && stored && sameOutcome(outcome, stored))) {
    if (!original || isDeepStrictEqual(placement, placementOf(original))) return [];
    return [{ type: 'deed.moved', data: { ...placed, lives: formerPosition ? lives : [] } }];
  }
  const { verdict, rulesetVersion } = outcome;
  const { lines, ledger } = reconcileLedger(stored, deed.date, verdict.transfers, reversed);
  const parts = toParts(ruleset, deed, outcome);
  const judged = { verdict, rulesetVersion, ledger, parts, dies: deed.dies, games: deed.games };
  const transferred = toTransferEvents(deed, lines);
  if (!written) return [{ type: 'deed.rejudged', data: { ...placed, judged } }, ...transferred];

  const formerPeople = original ? difference(charactersIn(original), charactersIn(deed)) : [];
  const data = { ...placed, deed: withoutPlacement(deed), judged, formerPeople };
  return [{ type: original ? 'deed.amended' : 'deed.recorded', data }, ...transferred];
}

/** Moves a deed to another place. It keeps its stored verdict, since no rule reads the place. */
export function toRelocationEvent(ruleset: Ruleset, stored: StoredDeed, place: string): DeedEvent {
  const { deed, verdict, rulesetVersion, ledger } = stored;
  const parts = toParts(ruleset, deed, stored);
  const data = {
    id: deed.id,
    placement: placementOf(deed),
    formerPosition: null,
    lives: livesIn(deed),
    deed: { ...withoutPlacement(deed), place },
    judged: { verdict, rulesetVersion, ledger, parts, dies: deed.dies, games: deed.games },
    formerPeople: [],
  };
  return { type: 'deed.amended', data };
}

function toParts(ruleset: Ruleset, deed: PlacedDeed, { verdict, states }: Outcome): Part[] {
  const { kind } = deed.facts;
  return peopleOf(deed.facts).flatMap(({ character, role }) => {
    const state = states[character];
    const death = verdict.deaths.find((one) => one.character === character) ?? null;
    const awakened = verdict.effects.some(
      (one) => one.type === 'awakening' && one.character === character,
    );
    const landmark =
      kind === 'birth' || kind === 'first-death' ? kind : awakened ? 'awakening' : death && 'death';
    return state
      ? { characterId: character, role, landmark, game: gameOf(ruleset, state), death, state }
      : [];
  });
}

function toTransferEvents({ id }: PlacedDeed, transfers: readonly LedgerLine[]): TransferEvent[] {
  return transfers.length > 0
    ? [{ type: 'quickening.transferred', data: { deed: id, transfers } }]
    : [];
}

function placementOf({ latest, point, position }: Placement): Placement {
  return { latest, point, position };
}

function sameOutcome({ verdict, states }: Outcome, stored: StoredDeed): boolean {
  return isDeepStrictEqual(verdict, stored.verdict) && sameStates(states, stored.states);
}
