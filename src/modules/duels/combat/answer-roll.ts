import { Problem } from '../../../core/api/problems/problem.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { findFlawInFaces } from '../../../domain/rules/dice/dice.js';
import { inWords } from '../../../domain/text/format.js';
import type { ResolveInput, RollInput } from '../dto/duel-input.dto.js';
import type { PendingMove } from '../duel.events.js';
import { assertSpeaksFor } from './permissions.js';

/** What a roll is for, without the slug in its name. */
export function titleOfRoll({ roll }: PendingMove): string {
  return inWords(roll.name.replace(/:.*/s, ''));
}

/** Checks an answer to the awaited roll, and gives the input with which the move is played again. */
export function answerRoll(viewer: Viewer, pending: PendingMove, input: RollInput): ResolveInput {
  const { roll, rolls, choices, asked } = pending;
  const { faces, number = asked.length + 1 } = input;
  if (number !== asked.length + 1)
    throw new Problem('move-not-awaited', `Roll ${number} is not the one that is awaited.`);
  assertSpeaksFor(viewer, [roll.character]);
  if (!faces) return { rolls, choices };
  const flaw = findFlawInFaces(faces, roll);
  if (flaw) throw Problem.ofField('invalid-rolls', '/faces', flaw);
  return { rolls: { ...rolls, [roll.name]: faces }, choices };
}
