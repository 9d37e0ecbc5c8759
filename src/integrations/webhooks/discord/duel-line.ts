import type { Duel } from '../../../modules/duels/dto/duel.dto.js';
import { DISCORD_MARKUP } from './discord-message.js';

const { bold, whereAndWhen } = DISCORD_MARKUP;

/** Only the last few who stepped in are named, so that the line fits in a message. */
const MAX_NAMED = 2;

const ENDINGS = {
  beheaded: 'A head fell',
  'broken-off': 'They broke off',
  stalemate: 'It stopped with no head taken',
  abandoned: 'It was abandoned',
} satisfies Record<NonNullable<Duel['outcome']>, string>;

/** Who fights whom, who stepped in, and how it ended. A beheading has a line of its own. */
export function duelLine(duel: Duel): string {
  const { combatants, fighters, outcome, round } = duel;
  const pair = combatants.map(({ name }) => bold(name)).join(' and ');
  const newcomers = fighters
    .slice(2)
    .slice(-MAX_NAMED)
    .flatMap(({ character }) => (character ? `${bold(character.name)} stepped in.` : []));
  return [
    `🤺 ${pair} ${outcome ? 'fought' : 'are fighting'}${whereAndWhen(duel)}.`,
    ...newcomers,
    ...(outcome ? [`${ENDINGS[outcome]} in round ${round}.`] : []),
  ].join(' ');
}
