import { toAnnotationsView } from '../../core/annotations/annotations.view.js';
import type { ReaderScope } from '../../core/annotations/secret-fields.js';
import { toDateView } from '../../core/api/fields/date.js';
import { toTimestamps, type Timestamped } from '../../core/records/timestamps.dto.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { toSecrecyView } from '../../core/visibility/known-to.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { termsOf } from '../../domain/rules/duelling/fight.js';
import { MAX_ROUNDS } from '../../domain/rules/duelling/play-out.js';
import type { Awaited } from '../../domain/rules/duelling/swordplay.js';
import { rollsAndStepsForPlayers } from '../../domain/rules/for-players.js';
import { mentionedIn } from '../../domain/timeline/mention.js';
import type { Beheading } from '../beheadings/beheading.dto.js';
import { replaceSlugsInRolls, toSlugReplacements } from '../deeds/dice-slugs.js';
import { toRollsAndSteps, withCharacterNames } from '../deeds/verdict.view.js';
import type { Duel, Fighter } from './dto/duel.dto.js';
import type { Exchange } from './dto/exchange.dto.js';
import { statusOf } from './duel-status.js';
import type { DuelRecord } from './duel.entity.js';
import type { DuelState, ExchangeRecord } from './duel.events.js';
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
  readonly currentWarnings: readonly string[];
}

type Explanation = Pick<ExchangeRecord, 'rolls' | 'steps'>;

const NO_EXPLANATION: Explanation = { rolls: {}, steps: [] };
const RETRACTED = 'Its beheading has been retracted since.';

export function toDuelView(context: DuelViewContext): Duel {
  const { duel, viewer, people, places, beheading, adjustments } = context;
  const { id, standing: state, outcome } = duel;
  const defeat = state.bout.ending?.outcome === 'broken-off' ? null : state.bout.ending;
  const retracted = duel.beheadingId !== null && beheading === null;
  const warnings = duel.warnings.concat(context.currentWarnings, retracted ? RETRACTED : []);
  const awaited = findAwaitedMoves(viewer, duel, context.storytellerMoves);
  return {
    id,
    status: statusOf(duel),
    challenger: people.get(state.challenger),
    round: Math.min(state.bout.round, MAX_ROUNDS),
    date: toDateView(duel.date),
    place: places.get(state.placeId),
    holyGround: state.holyGround,
    combatants: people.all(toIds(duel.fighters.slice(0, 2))),
    stakes: termsOf(state.bout).stakes,
    refereed: state.refereed,
    auto: people.all(state.auto),
    fighters: toFighterViews(context),
    awaiting: awaited.map((one) => ({ ...one, character: people.get(one.character) })),
    exchanges: toExchangeViews(context),
    breaches: state.breaches.map(({ rule }) => ({ rule })),
    winner: people.get(defeat?.victor),
    loser: people.get(defeat?.victim),
    ...{ outcome, beheading, adjustments },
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

function toFighterViews({ duel, viewer, people }: DuelViewContext): Fighter[] {
  const hiddenMovers = findFightersWithHiddenMove(viewer, duel);
  return duel.fighters.map(({ id, side }) => {
    const character = people.get(id);
    const condition = duel.standing.conditions[id];
    const sheetWithheld = !viewer.readsSheetOf(character?.id ?? id);
    const shown = sheetWithheld ? undefined : condition;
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
      stance: shown && !hiddenMovers.includes(id) ? shown.stance : null,
    };
  });
}

/** The latest moves that are concealed from the viewer, each with the move that it mimics. */
function findConcealedMoves(viewer: Viewer, duel: DuelRecord): DuelState['concealed'] {
  const concealed = duel.outcome === null ? duel.standing.concealed : [];
  return concealed.filter(({ character }) => !viewer.speaksFor(character));
}

/** Leaves out feints: a feint must look exactly like the move that it mimics. */
function findFightersWithHiddenMove(viewer: Viewer, duel: DuelRecord): string[] {
  const hidden = findConcealedMoves(viewer, duel).filter(({ seenAs }) => seenAs === null);
  return hidden.map(({ character }) => character);
}

function toExchangeViews(context: DuelViewContext): Exchange[] {
  const { duel, exchanges, viewer, people, places } = context;
  const masks = new Map(
    findConcealedMoves(viewer, duel).map(({ character, seenAs }) => [
      exchanges.findLast(({ kind, characterId }) => kind === 'move' && characterId === character),
      { move: seenAs, ...(seenAs === null && { targetId: null, details: {}, ...NO_EXPLANATION }) },
    ]),
  );
  const diceSlugs = duel.fighters.map(({ id, slug }) => [id, slug] as const);
  const slugs = toSlugReplacements(viewer, people, diceSlugs);
  return exchanges.map((stored) => {
    const exchange = { ...stored, ...masks.get(stored) };
    const { number, round, kind, move } = exchange;
    const character = people.get(exchange.characterId);
    const { rolls, steps } = toRollsAndSteps(filterExplanation(exchange, context));
    return {
      ...{ number, round, kind, character, move },
      target: people.get(exchange.targetId),
      details: character && viewer.readsSheetOf(character.id) ? exchange.details : {},
      place: places.get(exchange.placeId),
      rolls: replaceSlugsInRolls(rolls, slugs),
      steps: steps.map((step) => ({ ...step, text: withCharacterNames(step.text, people) })),
      warnings: viewer.reads('duelWarnings') ? exchange.warnings : [],
      concealed: masks.get(stored)?.move === null,
    };
  });
}

/** With closed sheets, a player reads only the rolls and steps that concern their own fighters. */
function filterExplanation(full: Explanation, context: DuelViewContext): Explanation {
  const { duel, viewer, people } = context;
  if (viewer.reads('rulebookSecrets')) return full;
  const open = rollsAndStepsForPlayers(full);
  if (viewer.readsMechanics) return open;
  const own = duel.fighters.filter(({ id }) => viewer.plays(people.get(id)?.id ?? id));
  if (own.length === 0) return NO_EXPLANATION;
  const rolls = Object.entries(open.rolls).filter(([name]) =>
    own.some(({ slug }) => name.split(':')[1] === slug),
  );
  const steps = open.steps.filter(({ text }) => {
    const about = mentionedIn(text);
    return about.length === 0 || own.some(({ id }) => about.includes(id));
  });
  return { rolls: Object.fromEntries(rolls), steps };
}
