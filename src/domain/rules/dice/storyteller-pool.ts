import { formatCount } from '../../text/format.js';
import type { Scene } from '../ruleset.js';
import type { Roll } from '../verdict.js';

/** Rolls d10s. The result is the successes less the 1s: zero fails, and below zero botches. */
export function rollPool(
  scene: Pick<Scene, 'roll'>,
  name: string,
  { dice, difficulty }: { dice: number; difficulty: number },
): Roll {
  return scene.roll(name, { count: dice, sides: 10 }, (faces) => netSuccesses(faces, difficulty));
}

export function netSuccesses(faces: readonly number[], difficulty: number): number {
  let net = 0;
  for (const face of faces) net += Number(face >= difficulty) - Number(face === 1);
  return net;
}

const MAX_READ_ALOUD = 30;

/** "2, 7, 9: 2 successes" */
export function describePool({ faces, result }: Roll): string {
  const successes = formatCount(result, 'success', 'successes');
  const outcome = result > 0 ? successes : result === 0 ? 'a failure' : 'a botch';
  if (faces.length === 0) return `${outcome}, having no dice`;
  return faces.length > MAX_READ_ALOUD ? outcome : `${faces.join(', ')}: ${outcome}`;
}

export function formatDice(count: number): string {
  return formatCount(count, 'die', 'dice');
}
