import { Problem } from '../../../core/api/problems/problem.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { movesOf, storytellerMovesOf } from '../../../domain/rules/duelling/fight.js';
import type { Fighter, Move, Swordplay } from '../../../domain/rules/duelling/swordplay.js';
import { parseOrRefuse } from '../../../domain/rules/sheets/parse.js';
import { mention } from '../../../domain/timeline/mention.js';
import type { MoveInput } from '../dto/duel-input.dto.js';
import type { DuelRecord } from '../duel.entity.js';
import { findAwaitedMoves } from '../duel.view.js';
import { assertSpeaksFor } from './permissions.js';

export interface TurnContext {
  readonly viewer: Viewer;
  readonly swordplay: Swordplay;
  readonly duel: DuelRecord;
}

/** A sentence that lists the awaited moves, as far as the viewer may know them. */
function describeAwaited({ viewer, swordplay, duel }: TurnContext): string {
  const awaited = findAwaitedMoves(viewer, duel, storytellerMovesOf(swordplay)).map(
    ({ character, options }) =>
      mention(character) + (options.length > 0 ? ` (${options.join(', ')})` : ''),
  );
  return `Exchange ${duel.standing.exchanges + 1} awaits ${awaited.join(' or ')}.`;
}

export function moveNotAwaited(context: TurnContext, cause: string): Problem {
  return new Problem('move-not-awaited', `${cause} ${describeAwaited(context)}`);
}

/** Checks the requested move against the awaited ones, and parses its details. */
export function parseMove(
  context: TurnContext,
  mover: Fighter,
  target: Fighter | undefined,
  input: MoveInput,
): Move {
  const { viewer, swordplay, duel } = context;
  const { move } = input;
  const hint = describeAwaited(context);
  assertSpeaksFor(viewer, [mover.id], hint);
  if (!Object.hasOwn(movesOf(swordplay), move))
    throw Problem.ofField('invalid-action', '/move', `There is no move "${move}". ${hint}`);
  if (!viewer.may('useStorytellerActions') && storytellerMovesOf(swordplay).includes(move))
    throw new Problem('forbidden', `Only a Storyteller may record "${move}". ${hint}`);

  const awaited = duel.standing.awaiting.find(({ character }) => character === mover.id);
  if (!awaited) throw moveNotAwaited(context, `It is not the turn of ${mover.name}.`);
  if (!awaited.options.includes(move))
    throw moveNotAwaited(context, `${mover.name} cannot make the move "${move}" now.`);
  if (target?.side === mover.side) {
    const detail = 'The target must be a fighter of the other side.';
    throw Problem.ofField('invalid-action', '/target', detail);
  }
  const at = { code: 'invalid-action', rule: swordplay.rule } as const;
  const details = parseOrRefuse(swordplay.details, input.details ?? {}, at);
  const byPlayer = !viewer.may('useStorytellerActions');
  return { character: mover.id, move, target: target?.id, details, byPlayer };
}
