import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { toRollsAndSteps, withCharacterNames } from '../deeds/verdict.view.js';
import { openWorking } from '../../domain/rules/for-players.js';
import { mentionedIn } from '../../domain/timeline/mention.js';
import type { Exchange } from './dto/exchange.dto.js';
import type { DuelRecord, ExchangeRecord } from './duel.js';

/** What one viewer knows of the records that some duels name. */
export interface Sight {
  readonly viewer: Viewer;
  readonly people: ReferenceMap;
  readonly places: ReferenceMap;
}

type Working = Pick<ExchangeRecord, 'rolls' | 'steps'>;

const NO_WORKING: Working = { rolls: {}, steps: [] };

/** The fighters whose latest move this viewer may not know yet, with what it looks like. */
function concealedFrom(viewer: Viewer, duel: DuelRecord): Map<string, string | null> {
  const concealed = duel.outcome === null ? duel.standing.concealed : [];
  return new Map(
    concealed
      .filter(({ character }) => !viewer.speaksFor(character))
      .map(({ character, seenAs }) => [character, seenAs]),
  );
}

/** Those whose move shows as nothing at all. One that passes for another must leave no such gap. */
export function veiledFrom(viewer: Viewer, duel: DuelRecord): string[] {
  return [...concealedFrom(viewer, duel)].flatMap(([id, seenAs]) => (seenAs === null ? id : []));
}

export function exchangeViews(
  duel: DuelRecord,
  exchanges: readonly ExchangeRecord[],
  sight: Sight,
): Exchange[] {
  const masks = new Map(
    [...concealedFrom(sight.viewer, duel)].map(([character, seenAs]) => [
      exchanges.findLast(({ kind, characterId }) => kind === 'move' && characterId === character),
      { move: seenAs, ...(seenAs === null && { targetId: null, details: {}, ...NO_WORKING }) },
    ]),
  );
  return exchanges.map((exchange) => ({
    ...exchangeView(duel, { ...exchange, ...masks.get(exchange) }, sight),
    concealed: masks.get(exchange)?.move === null,
  }));
}

function exchangeView(
  duel: DuelRecord,
  exchange: ExchangeRecord,
  sight: Sight,
): Omit<Exchange, 'concealed'> {
  const { viewer, people, places } = sight;
  const { number, round, kind, move } = exchange;
  const character = people.get(exchange.characterId);
  const { rolls, steps } = toRollsAndSteps(workingFor(duel, exchange, sight));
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

/** With closed sheets, a player reads their own fighter's dice and the steps that concern them. */
function workingFor({ fighters }: DuelRecord, whole: Working, { viewer, people }: Sight): Working {
  if (viewer.reads('rulebookSecrets')) return whole;
  const open = openWorking(whole);
  if (viewer.readsMechanics) return open;
  const own = fighters.filter(({ id }) => viewer.plays(people.get(id)?.id ?? id));
  if (own.length === 0) return NO_WORKING;
  const rolls = Object.entries(open.rolls).filter(([name]) =>
    own.some(({ slug }) => name.split(':')[1] === slug),
  );
  const steps = open.steps.filter(({ text }) => {
    const about = mentionedIn(text);
    return about.length === 0 || own.some(({ id }) => about.includes(id));
  });
  return { rolls: Object.fromEntries(rolls), steps };
}
