import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { rollsAndStepsForPlayers } from '../../domain/rules/for-players.js';
import { mentionedIn } from '../../domain/timeline/mention.js';
import { toRollsAndSteps, withCharacterNames } from '../deeds/verdict.view.js';
import type { Exchange } from './dto/duel.dto.js';
import type { DuelRecord } from './duel.entity.js';
import type { ExchangeRecord } from './duel.events.js';

/** A viewer, with the characters and places that they see among those that the duels name. */
export interface ViewContext {
  readonly viewer: Viewer;
  readonly people: ReferenceMap;
  readonly places: ReferenceMap;
}

type Explanation = Pick<ExchangeRecord, 'rolls' | 'steps'>;

const NO_EXPLANATION: Explanation = { rolls: {}, steps: [] };

/** Maps each fighter whose latest move is concealed from the viewer to the move that it mimics. */
function findConcealedMoves(viewer: Viewer, duel: DuelRecord): Map<string, string | null> {
  const concealed = duel.outcome === null ? duel.standing.concealed : [];
  return new Map(
    concealed
      .filter(({ character }) => !viewer.speaksFor(character))
      .map(({ character, seenAs }) => [character, seenAs]),
  );
}

/** Leaves out feints: a feint must look exactly like the move that it mimics. */
export function findFightersWithHiddenMove(viewer: Viewer, duel: DuelRecord): string[] {
  return [...findConcealedMoves(viewer, duel)].flatMap(([id, seenAs]) =>
    seenAs === null ? id : [],
  );
}

export function toExchangeViews(
  duel: DuelRecord,
  exchanges: readonly ExchangeRecord[],
  context: ViewContext,
): Exchange[] {
  const masks = new Map(
    [...findConcealedMoves(context.viewer, duel)].map(([character, seenAs]) => [
      exchanges.findLast(({ kind, characterId }) => kind === 'move' && characterId === character),
      { move: seenAs, ...(seenAs === null && { targetId: null, details: {}, ...NO_EXPLANATION }) },
    ]),
  );
  return exchanges.map((exchange) => ({
    ...toExchangeView(duel, { ...exchange, ...masks.get(exchange) }, context),
    concealed: masks.get(exchange)?.move === null,
  }));
}

function toExchangeView(
  duel: DuelRecord,
  exchange: ExchangeRecord,
  context: ViewContext,
): Omit<Exchange, 'concealed'> {
  const { viewer, people, places } = context;
  const { number, round, kind, move } = exchange;
  const character = people.get(exchange.characterId);
  const { rolls, steps } = toRollsAndSteps(filterExplanation(duel, exchange, context));
  return {
    ...{ number, round, kind, character, move },
    target: people.get(exchange.targetId),
    details: character && viewer.readsSheetOf(character.id) ? exchange.details : {},
    place: places.get(exchange.placeId),
    rolls,
    steps: steps.map((step) => ({ ...step, text: withCharacterNames(step.text, people) })),
    warnings: viewer.reads('duelWarnings') ? exchange.warnings : [],
  };
}

/** With closed sheets, a player reads only the rolls and steps that concern their own fighters. */
function filterExplanation(
  { fighters }: DuelRecord,
  full: Explanation,
  { viewer, people }: ViewContext,
): Explanation {
  if (viewer.reads('rulebookSecrets')) return full;
  const open = rollsAndStepsForPlayers(full);
  if (viewer.readsMechanics) return open;
  const own = fighters.filter(({ id }) => viewer.plays(people.get(id)?.id ?? id));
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
