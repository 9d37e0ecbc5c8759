import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import type { Score } from '../../dice/dice.js';
import type { Scene } from '../../ruleset.js';
import type { Roll } from '../../verdict.js';

const MAX_READ_ALOUD = 12;

export const difficultyField = z.int().min(2).max(100);

/** Counts the dice that reach the difficulty. Nothing botches. */
export function successesAt(difficulty: number): Score {
  return (faces) => faces.reduce((count, face) => count + Number(face >= difficulty), 0);
}

/** Rolls d10s. A 10 is rolled again and added. The result is the successes. */
export function rollOpenPool(
  scene: Pick<Scene, 'roll'>,
  name: string,
  { dice, difficulty }: { dice: number; difficulty: number },
): Roll {
  return scene.roll(name, { count: dice, sides: 10, open: true }, successesAt(difficulty));
}

export function formatSuccesses(count: number): string {
  return count > 0 ? formatCount(count, 'success', 'successes') : 'no success';
}

/** "2, 14, 9: 1 success" */
export function describeOpenPool({ faces, result }: Roll): string {
  const outcome = formatSuccesses(result);
  if (faces.length === 0) return `${outcome}, having no dice`;
  return faces.length > MAX_READ_ALOUD ? outcome : `${faces.join(', ')}: ${outcome}`;
}
