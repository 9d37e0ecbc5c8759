import { charactersIn, type PlacedDeed } from '../deed.js';
import { NEVER } from '../placing/position.js';
import type { CharacterPosition } from '../timeline-source.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';

/** Where the deed touches each of its people's lives. */
export function marksOf(deed: PlacedDeed): CharacterPosition[] {
  return charactersIn(deed).map((character) => ({ character, position: deed.position }));
}

/** Whether the deed touches the same lives, at the same position, as it did. */
export function sameSpot(deed: PlacedDeed, original: PlacedDeed | undefined): boolean {
  return (
    deed.position === original?.position &&
    charactersIn(deed).join() === charactersIn(original).join()
  );
}

/** The first of each character's marks. */
export async function earliestMarks(
  marks: readonly CharacterPosition[],
): Promise<CharacterPosition[]> {
  const earliest = new Map<string, CharacterPosition>();
  for (const mark of marks) {
    const { character, position } = mark;
    if (position < (earliest.get(character)?.position ?? NEVER)) earliest.set(character, mark);
    await yieldToEventLoop();
  }
  return [...earliest.values()];
}
