import type { Viewer } from '../../../core/visibility/viewer.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { Fighter, Move, Swordplay } from '../../../domain/rules/duelling/swordplay.js';
import { parseOrRefuse } from '../../../domain/rules/sheets/parse.js';
import { mention } from '../../../domain/timeline/mention.js';
import type { MoveInput } from '../dto/duel-input.dto.js';
import type { DuelRecord } from '../duel.js';
import { awaitedBy } from '../duel.view.js';
import { assertSpeaksFor } from './permissions.js';

export interface Turn {
  readonly viewer: Viewer;
  readonly swordplay: Swordplay;
  readonly duel: DuelRecord;
}

/** What the duel waits for, as far as this viewer may know. */
export function whatIsAwaited({ viewer, swordplay, duel }: Turn): string {
  const awaited = awaitedBy(viewer, duel, swordplay.storytellerMoves).map(
    ({ character, options }) =>
      mention(character) + (options.length > 0 ? ` (${options.join(', ')})` : ''),
  );
  return `Exchange ${duel.standing.exchanges + 1} awaits ${awaited.join(' or ')}.`;
}

/** The move that the request makes, or a refusal that says what is awaited. */
export function awaitedMove(
  turn: Turn,
  mover: Fighter,
  target: Fighter | undefined,
  input: MoveInput,
): Move {
  const { viewer, swordplay, duel } = turn;
  const { move } = input;
  const instead = whatIsAwaited(turn);
  assertSpeaksFor(viewer, [mover.id], instead);
  if (!Object.hasOwn(swordplay.moves, move))
    throw Problem.ofField('invalid-action', '/move', `There is no move "${move}". ${instead}`);
  if (!viewer.may('useStorytellerActions') && swordplay.storytellerMoves?.includes(move))
    throw new Problem('forbidden', `Only a Storyteller may record "${move}". ${instead}`);

  const awaited = duel.standing.awaiting.find(({ character }) => character === mover.id);
  if (!awaited?.options.includes(move)) {
    const cause = awaited
      ? `${mover.name} cannot make the move "${move}" now.`
      : `It is not the turn of ${mover.name}.`;
    throw new Problem('move-not-awaited', `${cause} ${instead}`);
  }
  if (target?.side === mover.side)
    throw Problem.ofField(
      'invalid-action',
      '/target',
      'The target must be a fighter of the other side.',
    );
  const at = { code: 'invalid-action', rule: swordplay.rule } as const;
  const details = parseOrRefuse(swordplay.details, input.details ?? {}, at);
  return { character: mover.id, move, target: target?.id, details };
}
