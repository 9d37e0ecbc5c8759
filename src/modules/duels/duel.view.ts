import { toAnnotationsView } from '../../core/annotations/annotations.view.js';
import type { ReaderScope } from '../../core/annotations/secret-fields.js';
import { toDateView } from '../../core/api/fields/date.js';
import { toTimestamps, type Timestamped } from '../../core/records/timestamps.dto.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { toSecrecyView } from '../../core/visibility/known-to.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import {
  describeCondition,
  type ConditionNames,
} from '../../domain/rules/duelling/describe-condition.js';
import { termsOf } from '../../domain/rules/duelling/fight.js';
import { MAX_ROUNDS } from '../../domain/rules/duelling/play-out.js';
import type { Awaited } from '../../domain/rules/duelling/swordplay.js';
import type { Beheading } from '../beheadings/beheading.dto.js';
import { withCharacterNames } from '../deeds/verdict.view.js';
import { titleOfRoll } from './combat/answer-roll.js';
import type { Duel } from './dto/duel.dto.js';
import type { AwaitedRoll, Fighter } from './dto/fighter.dto.js';
import { statusOf } from './duel-status.js';
import { toStory } from './duel-story.js';
import type { DuelRecord } from './duel.entity.js';
import type { ExchangeRecord } from './duel.events.js';
import { findConcealedMoves, toExchangeViews } from './exchange.view.js';
import { toIds } from './fighters.js';

/** A duel, with all else that its reply needs. `people` and `places` hold what the viewer sees. */
interface DuelViewContext extends ReaderScope {
  readonly duel: DuelRecord & Timestamped;
  readonly people: ReferenceMap;
  readonly places: ReferenceMap;
  readonly exchanges: readonly ExchangeRecord[];
  readonly beheading: Beheading | null;
  readonly adjustments: readonly string[];
  readonly storytellerMoves: readonly string[];
  readonly conditionNames: ConditionNames | undefined;
  readonly currentWarnings: readonly string[];
}

const RETRACTED = 'Its beheading has been retracted since.';

export function toDuelView(context: DuelViewContext): Duel {
  const { duel, viewer, people, places, beheading, adjustments } = context;
  const { id, standing: state, outcome } = duel;
  const defeat = state.bout.ending?.outcome === 'broken-off' ? null : state.bout.ending;
  const retracted = duel.beheadingId !== null && beheading === null;
  const warnings = duel.warnings.concat(context.currentWarnings, retracted ? RETRACTED : []);
  const awaited = findAwaitedMoves(viewer, duel, context.storytellerMoves);
  const told = {
    round: Math.min(state.bout.round, MAX_ROUNDS),
    fighters: toFighterViews(context),
    exchanges: toExchangeViews(context),
    outcome,
    winner: people.get(defeat?.victor),
    loser: people.get(defeat?.victim),
  };
  const isBodyDestroyed = defeat?.outcome === 'beheaded' && defeat.destroyed === true;
  return {
    id,
    status: statusOf(duel),
    challenger: people.get(state.challenger),
    date: toDateView(duel.date),
    place: places.get(state.placeId),
    holyGround: state.holyGround,
    combatants: people.all(toIds(duel.fighters.slice(0, 2))),
    stakes: termsOf(state.bout).stakes,
    refereed: state.refereed,
    auto: people.all(state.auto),
    ownDice: people.all(state.ownDice ?? []),
    awaiting: awaited.map((one) => ({ ...one, character: people.get(one.character) })),
    awaitedRoll: toAwaitedRoll(context),
    ...told,
    story: toStory({ ...told, isBodyDestroyed }),
    breaches: state.breaches.map(({ rule }) => ({ rule })),
    ...{ beheading, adjustments },
    warnings: viewer.reads('duelWarnings')
      ? warnings.map((warning) => withCharacterNames(warning, people))
      : [],
    ...toAnnotationsView(context, duel),
    seed: viewer.reads('dice') && !state.challenger ? duel.seed : null,
    ...toSecrecyView(viewer, duel, people),
    ...toTimestamps(duel),
  };
}

/** The fighters whose move is awaited, each with the options that the viewer may know. */
export function findAwaitedMoves(
  viewer: Viewer,
  duel: DuelRecord,
  storytellerMoves: readonly string[] = [],
): Awaited[] {
  // Another fighter's options could reveal the hidden move.
  const hasHiddenMove = findFightersWithHiddenMove(viewer, duel).length > 0;
  const isAllowed = (move: string): boolean =>
    viewer.may('useStorytellerActions') || !storytellerMoves.includes(move);
  return (duel.outcome === null ? duel.standing.awaiting : []).map(({ character, options }) => ({
    character,
    options: hasHiddenMove && !viewer.plays(character) ? [] : options.filter(isAllowed),
  }));
}

/** What the roll is for could reveal a concealed move, and its size the fighter's sheet. */
function toAwaitedRoll({ duel, viewer, people }: DuelViewContext): AwaitedRoll | null {
  const { pending } = duel.standing;
  if (!pending || duel.outcome) return null;
  const { character, count, sides, open = false } = pending.roll;
  const dice = viewer.speaksFor(character)
    ? { title: titleOfRoll(pending), count, sides, open }
    : { title: null, count: null, sides: null, open: false };
  return { character: people.get(character), number: pending.asked.length + 1, ...dice };
}

function toFighterViews({ duel, viewer, people, conditionNames }: DuelViewContext): Fighter[] {
  const hiddenMovers = findFightersWithHiddenMove(viewer, duel);
  return duel.fighters.map(({ id, side }) => {
    const character = people.get(id);
    const condition = duel.standing.conditions[id];
    const sheetWithheld = !viewer.readsSheetOf(character?.id ?? id);
    const shown = sheetWithheld ? undefined : condition;
    const stance = shown && !hiddenMovers.includes(id) ? shown.stance : null;
    return {
      character,
      side: people.get(side),
      breaches: duel.standing.breaches.flatMap((one) =>
        one.characters.includes(id) ? one.rule : [],
      ),
      down: condition?.down ?? false,
      sheetWithheld,
      wounds: shown?.wounds ?? null,
      pools: shown?.pools ?? null,
      stance,
      condition: shown
        ? describeCondition({ ...shown, stance: stance ?? {} }, conditionNames)
        : null,
    };
  });
}

/** Leaves out feints: a feint must look exactly like the move that it mimics. */
function findFightersWithHiddenMove(viewer: Viewer, duel: DuelRecord): string[] {
  const hidden = findConcealedMoves(viewer, duel).filter(({ seenAs }) => seenAs === null);
  return hidden.map(({ character }) => character);
}
