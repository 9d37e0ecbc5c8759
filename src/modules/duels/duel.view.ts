import { toDateView } from '../../core/api/fields/date.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { MAX_ROUNDS } from '../../domain/rules/duelling/play-out.js';
import type { Awaited } from '../../domain/rules/duelling/swordplay.js';
import type { Beheading } from '../beheadings/beheading.dto.js';
import { withCharacterNames } from '../deeds/verdict.view.js';
import type { Duel, Fighter } from './dto/duel.dto.js';
import type { DuelRecord } from './duel.entity.js';
import type { ExchangeRecord } from './duel.events.js';
import { toExchangeViews, findFightersWithHiddenMove, type ViewContext } from './exchange.view.js';
import { toIds } from './fighters.js';

/** The data from other tables that a duel's reply needs. */
export interface DuelViewContext extends ViewContext {
  readonly exchanges: readonly ExchangeRecord[];
  readonly beheading: Beheading | null;
  readonly adjustments: readonly string[];
  readonly storytellerMoves: readonly string[];
  readonly mismatchWarnings: readonly string[];
}

const RETRACTED = 'Its beheading has been retracted since.';

export function toDuelView(duel: DuelRecord, context: DuelViewContext): Duel {
  const { id, standing: state, outcome, visibility } = duel;
  const { viewer, people, places, beheading, adjustments } = context;
  const retracted = duel.beheadingId !== null && beheading === null;
  const warnings = duel.warnings.concat(context.mismatchWarnings, retracted ? RETRACTED : []);
  const awaited = findAwaitedMoves(viewer, duel, context.storytellerMoves);
  return {
    id,
    status: outcome === null ? 'open' : 'ended',
    round: Math.min(state.bout.round, MAX_ROUNDS),
    date: toDateView(duel.date),
    place: places.get(state.placeId),
    holyGround: state.holyGround,
    combatants: people.all(toIds(duel.fighters.slice(0, 2))),
    fighters: toFighterViews(duel, context),
    awaiting: awaited.map((one) => ({
      character: people.get(one.character),
      options: one.options,
    })),
    exchanges: toExchangeViews(duel, context.exchanges, context),
    breaches: state.breaches,
    ...{ outcome, beheading, adjustments },
    warnings: viewer.reads('duelWarnings')
      ? warnings.map((warning) => withCharacterNames(warning, people))
      : [],
    seed: viewer.reads('dice') ? duel.seed : null,
    visibility,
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

function toFighterViews(duel: DuelRecord, { viewer, people }: ViewContext): Fighter[] {
  const hiddenMovers = findFightersWithHiddenMove(viewer, duel);
  return duel.fighters.map(({ id, side }) => {
    const character = people.get(id);
    const condition = duel.standing.conditions[id];
    const shown = viewer.readsSheetOf(character?.id ?? id) ? condition : undefined;
    return {
      character,
      side: people.get(side),
      down: condition?.down ?? false,
      wounds: shown?.wounds ?? null,
      pools: shown?.pools ?? null,
      stance: shown && !hiddenMovers.includes(id) ? shown.stance : null,
    };
  });
}
