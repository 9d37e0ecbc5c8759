import type { Viewer } from '../../core/visibility/viewer.js';
import type { Beheading } from '../beheadings/beheading.dto.js';
import { withCharacterNames } from '../deeds/verdict.view.js';
import { toDateView } from '../../core/api/fields/date.js';
import { MAX_ROUNDS } from '../../domain/rules/duelling/fight.js';
import type { Awaited } from '../../domain/rules/duelling/swordplay.js';
import type { Duel, Fighter } from './dto/duel.dto.js';
import { idsOf, type DuelRecord, type ExchangeRecord } from './duel.js';
import { exchangeViews, veiledFrom, type Sight } from './exchange.view.js';

/** What a duel's reply takes from other tables. */
export interface Around extends Sight {
  readonly exchanges: readonly ExchangeRecord[];
  readonly beheading: Beheading | null;
  readonly adjustments: readonly string[];
  readonly storytellerMoves: readonly string[];
  /** Where the timeline has left an open duel behind. */
  readonly drift: readonly string[];
}

const RETRACTED = 'Its beheading has been retracted since.';

export function duelView(duel: DuelRecord, around: Around): Duel {
  const { id, standing, outcome, visibility } = duel;
  const { viewer, people, places, beheading, adjustments } = around;
  const retracted = duel.beheadingId !== null && beheading === null;
  const warnings = [...duel.warnings, ...around.drift, ...(retracted ? [RETRACTED] : [])];
  return {
    id,
    status: outcome === null ? 'open' : 'ended',
    round: Math.min(standing.bout.round, MAX_ROUNDS),
    date: toDateView(duel.date),
    place: places.get(standing.placeId),
    holyGround: standing.holyGround,
    combatants: people.all(idsOf(duel.fighters.slice(0, 2))),
    fighters: fighterViews(duel, around),
    awaiting: awaitedBy(viewer, duel, around.storytellerMoves).map(({ character, options }) => ({
      character: people.get(character),
      options,
    })),
    exchanges: exchangeViews(duel, around.exchanges, around),
    breaches: standing.breaches,
    ...{ outcome, beheading, adjustments },
    warnings: viewer.reads('duelWarnings')
      ? warnings.map((warning) => withCharacterNames(warning, people))
      : [],
    seed: viewer.reads('dice') ? duel.seed : null,
    visibility,
  };
}

/** Whom the duel waits for, with the options that this viewer is offered or may know of. */
export function awaitedBy(
  viewer: Viewer,
  duel: DuelRecord,
  storytellerMoves: readonly string[] = [],
): Awaited[] {
  // What another may do next could tell what was declared.
  const inTheDark = veiledFrom(viewer, duel).length > 0;
  const isOpen = (move: string): boolean =>
    viewer.may('useStorytellerActions') || !storytellerMoves.includes(move);
  return (duel.outcome === null ? duel.standing.awaiting : []).map(({ character, options }) => ({
    character,
    options: inTheDark && !viewer.plays(character) ? [] : options.filter(isOpen),
  }));
}

function fighterViews(duel: DuelRecord, { viewer, people }: Sight): Fighter[] {
  const veiled = veiledFrom(viewer, duel);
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
      stance: shown && !veiled.includes(id) ? shown.stance : null,
    };
  });
}
