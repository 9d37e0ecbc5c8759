import { charactersIn, type PlacedDeed } from '../deed.js';
import { NEVER } from '../placing/position.js';
import type { CharacterPosition } from '../timeline-source.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';

export function positionsOf(deed: PlacedDeed): CharacterPosition[] {
  return charactersIn(deed).map((character) => ({ character, position: deed.position }));
}

/** Whether the deed has the same people and position as before. */
export function samePositions(deed: PlacedDeed, original: PlacedDeed | undefined): boolean {
  return (
    deed.position === original?.position &&
    charactersIn(deed).join() === charactersIn(original).join()
  );
}

/** Each character's earliest position. */
export async function earliestPositions(
  starts: readonly CharacterPosition[],
): Promise<CharacterPosition[]> {
  const earliest = new Map<string, CharacterPosition>();
  for (const start of starts) {
    const { character, position } = start;
    if (position < (earliest.get(character)?.position ?? NEVER)) earliest.set(character, start);
    await yieldToEventLoop();
  }
  return [...earliest.values()];
}
