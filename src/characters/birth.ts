import { BEGINNING, END, wholeYearsBetween, type Point } from '../dates/point.js';
import { UNKNOWN_DATE, type StoryDate } from '../dates/story-date.js';
import type { Sheet } from '../rules/character-state.js';
import type { BirthFacts } from '../rules/facts.js';
import { createSheet } from '../rules/sheets/creation.js';
import { PLAIN_DEED, type Deed } from '../timeline/deed.js';
import type { Rules } from '../timeline/judging/judge-deed.js';
import type { CharacterRecord } from './character.table.js';

export function startingSheetOf(
  { ruleset, options }: Rules,
  character: CharacterRecord,
): Sheet | null {
  if (character.kind === 'mortal') return null;
  const born = pointOf(character.born);
  const then = pointOf(character.sheetDate ?? character.presentAtEntry);
  const age = born === null || then === null ? null : Math.max(0, wholeYearsBetween(born, then));
  return createSheet(ruleset, character.statedSheet, { age, options });
}

/** The deed that puts a character on the timeline: all of the profile that the rules depend on. */
export function birthOf(character: CharacterRecord, sheet: Sheet | null): Deed<BirthFacts> {
  const { id, entry, born, sheetDate, affiliation } = character;
  return {
    ...PLAIN_DEED,
    id,
    entry,
    date: born ?? UNKNOWN_DATE,
    facts: {
      kind: 'birth',
      character: id,
      characterKind: character.kind,
      sheet,
      born: pointOf(born),
      sheetDate: pointOf(sheetDate),
      watcher: /\bwatchers?\b/i.test(affiliation ?? ''),
    },
  };
}

/** Its start or, for a date such as "before 1600", its end. */
function pointOf(date: StoryDate | null): Point | null {
  return [date?.start, date?.end].find((point) => point !== BEGINNING && point !== END) ?? null;
}
