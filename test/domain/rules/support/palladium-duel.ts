import type { Referee } from '../../../../src/domain/rules/duelling/referee.js';
import { createRecordingReferee } from '../../../../src/domain/rules/duelling/referees.js';
import type { Terms } from '../../../../src/domain/rules/duelling/swordplay.js';
import { checkSheet } from '../../../../src/domain/rules/library/sheets.js';
import { palladium } from '../../../../src/domain/rules/rulesets/palladium/palladium.js';
import type { PalladiumSheet } from '../../../../src/domain/rules/rulesets/palladium/sheet.js';
import { swordplay } from '../../../../src/domain/rules/rulesets/palladium/swordplay/swordplay.js';
import type { Stated } from '../../../../src/domain/rules/sheets/partial-sheet.js';
import type { Step } from '../../../../src/domain/rules/verdict.js';

export type Sheet = Stated<PalladiumSheet> & { mortal?: true };
type Faces = Record<string, number | number[]>;

export function fighter(id: string, { mortal, ...stated }: Sheet = {}, side = id) {
  const { sheet } = checkSheet(palladium, { sheet: stated });
  const name = id[0]!.toUpperCase() + id.slice(1);
  return { id, slug: id, name, side, age: null, sheet, mortal };
}

const ANN_FIRST = { 'initiative:ann': 20, 'initiative:bob': 1 };

/** Plays Ann against Bob, storing the bout as JSON between moves. Fails on an unused roll. */
export function duel(ann: Sheet = {}, bob: Sheet = {}, opening: Faces = ANN_FIRST) {
  const fighters = [fighter('ann', ann), fighter('bob', bob)];
  let steps: Step[] = [];

  function exchange<Result>(faces: Faces, act: (referee: Referee) => Result) {
    const supplied = Object.fromEntries(
      Object.entries(faces).map(([key, face]) => [key, [face].flat()]),
    );
    const fresh = Object.keys(supplied);
    const referee = createRecordingReferee(swordplay, fighters, { seed: 'duel', supplied, fresh });
    const result = act(referee);
    expect([...referee.rolls.keys()]).toEqual(expect.arrayContaining(fresh));
    steps = referee.steps;
    return result;
  }

  let bout = exchange(opening, (referee) =>
    swordplay.open(referee, swordplay.formOf(fighters[0]!), swordplay.formOf(fighters[1]!)),
  );
  const driver = {
    bout: () => bout,
    text: () => steps.map(({ text }) => text).join(' '),
    awaited: () => swordplay.awaiting(bout)[0]!,
    condition: (id: string) => swordplay.conditionOf(bout, id),
    sheet: (id: string) =>
      swordplay.sheetAfter(
        bout,
        fighters.find((one) => one.id === id)!,
      ),
    /** The fighter's current S.D.C. and Hit Points. */
    body: (id: string) => [driver.sheet(id).sdc.current, driver.sheet(id).hitPoints.current],
    move(
      character: string,
      move: string,
      faces: Faces = {},
      more: { target?: string; points?: number; pull?: boolean } = {},
    ) {
      expect(driver.awaited()).toEqual({ character, options: expect.arrayContaining([move]) });
      bout = JSON.parse(JSON.stringify(bout));
      const { target, ...details } = more;
      exchange(faces, (referee) =>
        swordplay.move(referee, bout, { character, move, target, details }),
      );
      return driver;
    },
    withTerms(terms: Terms) {
      bout.terms = terms;
      return driver;
    },
    join(id: string, side: string, stated: Sheet = {}) {
      fighters.push(fighter(id, stated, side));
      exchange({}, (referee) => swordplay.join(referee, bout, swordplay.formOf(fighters.at(-1)!)));
      return driver;
    },
    /** Makes every attack miss until `round` begins. Ann wins each initiative roll. */
    missUntil(round: number) {
      while (bout.round < round) {
        const { character } = driver.awaited();
        const supplied = {
          [`attack:${character}`]: [1],
          'initiative:ann': [20],
          'initiative:bob': [1],
        };
        const referee = createRecordingReferee(swordplay, fighters, {
          seed: 'duel',
          supplied,
          fresh: [],
        });
        swordplay.move(referee, bout, { character, move: 'head-shot' });
      }
      return driver;
    },
  };
  return driver;
}
