import { formatCount } from '../../../text/format.js';
import type { Scene } from '../../ruleset.js';
import type { Roll } from '../../verdict.js';

/** Rolls d10s. A 10 is rolled again and added. The result is the successes; nothing botches. */
export function rollOpenPool(
  scene: Pick<Scene, 'roll'>,
  name: string,
  { dice, difficulty }: { dice: number; difficulty: number },
): Roll {
  return scene.roll(
    name,
    { count: dice, sides: 10, open: true },
    (faces) => faces.filter((face) => face >= difficulty).length,
  );
}

/** "2, 14, 9: 1 success" */
export function describeOpenPool({ faces, result }: Roll): string {
  return `${faces.join(', ') || 'no dice'}: ${formatCount(result, 'success', 'successes')}`;
}
