import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { rollsAndStepsForPlayers } from '../../domain/rules/for-players.js';
import { replaceSlugsInRolls, toSlugReplacements } from '../deeds/dice-slugs.js';
import { toRollsAndSteps, withCharacterNames } from '../deeds/verdict.view.js';
import type { Exchange } from './dto/exchange.dto.js';
import type { DuelRecord } from './duel.entity.js';
import type { DuelState, ExchangeRecord } from './duel.events.js';
import { keepOwnSteps } from './own-steps.js';

export interface ExchangeViewContext {
  readonly viewer: Viewer;
  readonly duel: DuelRecord;
  readonly people: ReferenceMap;
  readonly places: ReferenceMap;
  readonly exchanges: readonly ExchangeRecord[];
}

type Explanation = Pick<ExchangeRecord, 'rolls' | 'steps'>;

const NO_EXPLANATION: Explanation = { rolls: {}, steps: [] };

/** The latest moves that are concealed from the viewer, each with the move that it mimics. */
export function findConcealedMoves(viewer: Viewer, duel: DuelRecord): DuelState['concealed'] {
  const concealed = duel.outcome === null ? duel.standing.concealed : [];
  return concealed.filter(({ character }) => !viewer.speaksFor(character));
}

export function toExchangeViews(context: ExchangeViewContext): Exchange[] {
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
function filterExplanation(full: Explanation, context: ExchangeViewContext): Explanation {
  const { duel, viewer, people } = context;
  if (viewer.reads('rulebookSecrets')) return full;
  const open = rollsAndStepsForPlayers(full);
  if (viewer.readsMechanics) return open;
  const own = duel.fighters.filter(({ id }) => viewer.plays(people.get(id)?.id ?? id));
  if (own.length === 0) return NO_EXPLANATION;
  const rolls = Object.entries(open.rolls).filter(([name]) =>
    own.some(({ slug }) => name.split(':')[1] === slug),
  );
  const steps = keepOwnSteps(
    open.steps,
    own.map(({ id }) => id),
  );
  return { rolls: Object.fromEntries(rolls), steps };
}
