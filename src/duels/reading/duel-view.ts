import type { Beheading } from '../../deeds/dto/beheading.dto.js';
import { named } from '../../deeds/reading/verdict-view.js';
import { dateView } from '../../platform/fields/date.js';
import type { Duel, Fighter } from '../dto/duel.dto.js';
import { idsOf, type DuelRecord, type ExchangeRecord } from '../duel.js';
import { concealedFrom, exchangeViews, type Sight } from './exchange-view.js';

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
  const inTheDark = concealedFrom(viewer, duel).size > 0;
  const awaiting = outcome === null ? standing.awaiting : [];
  const retracted = duel.beheadingId !== null && beheading === null;
  const warnings = [...duel.warnings, ...around.drift, ...(retracted ? [RETRACTED] : [])];
  return {
    id,
    status: outcome === null ? 'open' : 'ended',
    round: standing.bout.round,
    date: dateView(duel.date),
    place: places.get(standing.placeId),
    holyGround: standing.holyGround,
    combatants: people.all(idsOf(duel.fighters.slice(0, 2))),
    fighters: fighterViews(duel, around),
    awaiting: awaiting.map(({ character, options }) => ({
      character: people.get(character),
      // What another may do next could tell what was declared.
      options:
        inTheDark && !viewer.plays(character)
          ? []
          : options.filter(
              (move) => viewer.isStoryteller || !around.storytellerMoves.includes(move),
            ),
    })),
    exchanges: exchangeViews(duel, around.exchanges, around),
    breaches: standing.breaches,
    ...{ outcome, beheading, adjustments },
    warnings: viewer.isStoryteller ? warnings.map((warning) => named(warning, people)) : [],
    seed: viewer.isStoryteller ? duel.seed : null,
    visibility,
  };
}

function fighterViews(duel: DuelRecord, { viewer, people }: Sight): Fighter[] {
  const concealed = concealedFrom(viewer, duel);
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
      stance: shown && !concealed.has(id) ? shown.stance : null,
    };
  });
}
