import type { Reference, Schemas } from '../../api/types';
import { joinWords } from '../../text/words';

export type Duel = Schemas['Duel'];

export const STAKES: Record<Duel['stakes'], string> = {
  head: 'The head',
  'first-blood': 'First blood',
  yield: 'Until one yields',
};

/** The move by which the Storyteller ends a round at the table. */
export const NEXT_ROUND = 'next-round';

export function titleOf({ combatants }: Pick<Duel, 'combatants'>): string {
  return combatants.map(({ name }) => name).join(' against ');
}

export function fightersOf({ fighters }: Pick<Duel, 'fighters'>): Reference[] {
  return fighters.flatMap(({ character }) => character ?? []);
}

export function includes(list: readonly Reference[], character: Reference | null): boolean {
  return list.some(({ id }) => id === character?.id);
}

/** The fighters whose move or roll the duel waits for. */
export function awaitedIn(duel: Pick<Duel, 'awaiting' | 'awaitedRoll'>): Reference[] {
  const awaited = duel.awaitedRoll ? [duel.awaitedRoll] : duel.awaiting;
  return awaited.flatMap(({ character }) => character ?? []);
}

/** Where a duel stands, in one sentence. */
export function describeState(duel: Duel): string {
  const { status, round, challenger, refereed, story, awaitedRoll } = duel;
  if (status === 'ended') return `${story.at(-1)?.title ?? 'It ended'}, in round ${round}.`;
  if (status === 'challenged')
    return `${challenger?.name ?? 'A player'} has made a challenge. It awaits the Storyteller.`;
  if (!refereed && !awaitedRoll) return `Round ${round}, fought at the table.`;
  const names = joinWords(awaitedIn(duel).map(({ name }) => name));
  return `Round ${round}: ${names} to ${awaitedRoll ? 'roll' : 'move'}.`;
}

/** Which of the two sides a fighter is on: 0 or 1, or undefined for nobody. */
export function sideOf(
  { fighters }: Pick<Duel, 'fighters'>,
  character: Reference | null,
): number | undefined {
  const fighter = character && fighters.find((one) => one.character?.id === character.id);
  if (!fighter) return undefined;
  return fighter.side?.id === fighters[0]?.side?.id ? 0 : 1;
}

/** The number that the next exchange is to have. A write states it, so that a repeat is refused. */
export function nextExchange({ exchanges }: Pick<Duel, 'exchanges'>): number {
  return exchanges.length + 1;
}

/** Whether the service makes any roll in this kind of duel, so that a fighter could make it instead. */
export function hasDice({ rolls }: Pick<Schemas['Swordplay'], 'rolls'>): boolean {
  return Object.keys(rolls).length > 0;
}

/** Names a fighter's next move of this kind. Others' moves leave the name, so what was typed for it stays. */
export function keyOfMove(
  { exchanges }: Pick<Duel, 'exchanges'>,
  { id }: Reference,
  move: string,
): string {
  return `${id} ${exchanges.filter(({ character }) => character?.id === id).length} ${move}`;
}
