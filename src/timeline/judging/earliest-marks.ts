import { charactersIn, type PlacedDeed } from '../deed.js';
import { NEVER } from '../placing/position.js';
import type { Mark } from '../timeline-source.js';

/** Where these deeds first touch each of their people's lives. */
export function earliestMarks(deeds: readonly PlacedDeed[]): Mark[] {
  const marks = new Map<string, Mark>();
  for (const deed of deeds) {
    const { position } = deed;
    for (const character of charactersIn(deed)) {
      if (position < (marks.get(character)?.position ?? NEVER))
        marks.set(character, { character, position });
    }
  }
  return [...marks.values()];
}
