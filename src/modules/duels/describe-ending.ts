import type { Duel } from './dto/duel.dto.js';
import type { Outcome } from './duel.events.js';

const ENDINGS: Record<Outcome, (winner: string, loser: string) => string> = {
  beheaded: () => 'A head fell',
  'first-blood': (winner) => `${winner} drew first blood`,
  yielded: (winner, loser) => `${loser} yielded to ${winner}`,
  spared: (winner, loser) => `${winner} won and spared ${loser}`,
  escaped: (winner, loser) => `${loser} lost to ${winner} and escaped`,
  'broken-off': () => 'They broke off',
  stalemate: () => 'It stopped with no head taken',
  abandoned: () => 'It was abandoned',
};

/** How a duel ended, as the start of a sentence. `format` prepares a name for where it is shown. */
export function describeEnding(
  outcome: Outcome,
  { winner, loser }: Pick<Duel, 'winner' | 'loser'>,
  format: (name: string) => string = (name) => name,
): string {
  return ENDINGS[outcome](format(winner?.name ?? 'Someone'), format(loser?.name ?? 'someone'));
}
