import { refusalOf } from '../../../../test/domain/rules/support/table.js';
import { cloneJson } from '../../json/clone-json.js';
import type { Sheet } from '../character-state.js';
import { checkSheet } from '../library/sheets.js';
import type { Ruleset, TableRules } from '../ruleset.js';
import { rulesets } from '../rulesets/index.js';
import type { TableBout } from './fighter-scene.js';
import { assertPlayable, swordplayOf } from './play-out.js';
import { createRecordingReferee } from './referees.js';
import { DEFAULT_TABLE_RULES } from './table-moves.js';

const { narrative, dimness, quickened, nightlife } = rulesets;
const TABLE_RULESETS: Ruleset[] = [narrative, dimness, quickened, nightlife];

/** Ann against Bob, with the bout stored and read again between moves. */
function duel(ruleset: Ruleset, stated: object = {}, mortals: string[] = []) {
  const swordplay = swordplayOf(ruleset);
  const fighter = (id: string, side = id) => {
    const { sheet } = checkSheet(ruleset, { sheet: stated });
    return {
      id,
      slug: id,
      name: id,
      side,
      age: null,
      sheet,
      ...(mortals.includes(id) && { mortal: true as const }),
    };
  };
  const form = (id: string, side?: string) =>
    swordplay.formOf(fighter(id, side), ruleset.options.parse({}));
  const referee = (supplied: Record<string, number[]> = {}) =>
    createRecordingReferee(swordplay, [fighter('ann'), fighter('bob')], {
      seed: 's',
      supplied,
      fresh: Object.keys(supplied),
    });
  let bout = swordplay.open(referee(), form('ann'), form('bob'));
  return {
    move(character: string, move: string, details: object = {}, target?: string) {
      bout = cloneJson(bout);
      swordplay.move(referee(), bout, {
        character,
        move,
        target,
        details: swordplay.details.parse(details),
      });
    },
    join: (id: string, side: string) => swordplay.join(referee(), bout, form(id, side)),
    ground: (holy: boolean) => swordplay.changeGround?.(referee(), bout, holy),
    breakOff: (trying: string[], ann: number, bob: number) =>
      swordplay.breakOff?.(
        referee(ruleset === nightlife ? { 'break-off:ann': [ann], 'break-off:bob': [bob] } : {}),
        bout,
        trying,
      ),
    options: (id: string) =>
      swordplay.awaiting(bout).find(({ character }) => character === id)?.options ?? [],
    condition: (id: string) => swordplay.conditionOf(bout, id),
    sheet: (id: string) => swordplay.sheetAfter(bout, fighter(id)),
    bout: () => bout,
  };
}

describe.each(TABLE_RULESETS)('a duel at the table in $id', (ruleset) => {
  it('offers only moves that need nothing more, and leaves valid sheets', () => {
    const fight = duel(ruleset);
    for (let turn = 0; turn < 400; turn++) {
      const who = turn % 2 === 0 ? 'ann' : 'bob';
      const options = fight.options(who).filter((move) => move !== 'behead');
      if (turn % 50 === 0) fight.ground(turn % 100 === 50);
      else fight.move(who, options[Math.floor(turn / 2) % options.length]!);
    }

    const sheet = ruleset.sheet.parse(fight.sheet('ann'));
    expect(ruleset.check?.(sheet) ?? []).toEqual([]);
    expect(fight.bout().round).toBeGreaterThan(1);
  });

  it("ends with a head of the other side, which is the Storyteller's to record", () => {
    const fight = duel(ruleset);
    fight.join('cat', 'ann');

    expect(refusalOf(() => fight.move('cat', 'behead', {}, 'ann')).pointers).toEqual(['/target']);
    fight.move('bob', 'behead', {}, 'cat');
    expect(fight.bout().ending).toEqual({ outcome: 'beheaded', victim: 'cat', victor: 'bob' });
    expect(fight.options('ann')).toEqual([]);
    const { moves, storytellerMoves } = swordplayOf(ruleset);
    const guarded = ['wound', 'heal', 'next-round', 'behead'].filter((move) => move in moves);
    expect(storytellerMoves).toEqual(guarded);
  });
});

it('a ruleset with no swordplay cannot be played out', () => {
  expect(refusalOf(() => assertPlayable(narrative)).message).toMatch(/The table fights/);
});

describe('any duel at the table', () => {
  it.each([
    [quickened, { levels: 8 }],
    [dimness, { levels: 8 }],
    [nightlife, { points: 500 }],
  ] as [Ruleset, object][])('lets nobody who is down attack (%#)', (ruleset, blow) => {
    const fight = duel(ruleset);
    fight.move('ann', 'wound', blow);

    for (const move of ['wound', 'behead']) {
      expect(fight.options('bob')).not.toContain(move);
      expect(refusalOf(() => fight.move('bob', move)).message).toMatch(/bob is down/);
    }
  });

  it.each([
    [{ stakes: 'first-blood' }, 'wound', { points: 1 }, 'first-blood'],
    [{ stakes: 'yield' }, 'wound', { points: 1 }, undefined],
    [{ stakes: 'yield' }, 'wound', { points: 500 }, 'yielded'],
    [{ stakes: 'head', survivors: ['bob'] }, 'behead', {}, 'escaped'],
  ] as const)('under the terms %j, ends a %s of %j as %s', (terms, move, details, outcome) => {
    const fight = duel(nightlife);
    fight.bout().terms = terms;
    fight.move('ann', move, details);

    expect(fight.bout().ending?.outcome).toBe(outcome);
  });

  it('lets a mortal attack, but neither heal nor spend', () => {
    const fight = duel(nightlife, { quickening: { max: 0 } }, ['ann', 'bob']);
    fight.move('ann', 'wound');

    expect(fight.options('bob')).toEqual(expect.arrayContaining(['wound', 'behead']));
    expect(fight.options('bob')).not.toContain('heal');
  });

  it('lets a ruleset forbid attacks for some rounds, even in a bout stored with no state', () => {
    const atTheTable: TableRules<Sheet, object, { stunned: number }> = {
      ...DEFAULT_TABLE_RULES,
      moves: {
        stun: { summary: '', hostile: true, perform: ({ state }) => void (state.stunned = 2) },
      },
      forbidsAttack: ({ state }) => (state.stunned ? 'Stunned.' : null),
      endRound: ({ state }) => void (state.stunned &&= state.stunned - 1),
    };
    const fight = duel({ ...(narrative as Ruleset), atTheTable });
    for (const seat of (fight.bout() as TableBout).seats) delete seat.state;
    fight.move('ann', 'stun');
    fight.move('ann', 'next-round');
    expect(refusalOf(() => fight.move('bob', 'behead')).message).toBe('Stunned.');
    expect(fight.options('bob')).toEqual(['next-round']);
    fight.move('ann', 'next-round');
    expect(fight.options('bob')).toEqual(['stun', 'next-round', 'behead']);
  });
});

describe('quickened', () => {
  const stated = { quickening: { permanent: 3, temporary: 3 } };

  it('Q3, Q7: a wound knocks a fighter down, and points heal and wake', () => {
    const fight = duel(quickened, stated);
    fight.move('ann', 'wound', { levels: 8 });
    expect(fight.condition('bob').down).toBe(true);
    fight.move('bob', 'spend-to-heal', { points: 2 });
    fight.move('bob', 'wake');

    expect(fight.condition('bob')).toMatchObject({
      down: false,
      wounds: { damage: 6 },
      pools: { temporary: 0 },
    });
    expect(fight.condition('ann').wounds).toEqual({ damage: 0 });
  });

  it('Q3: a success is bought once a round', () => {
    const fight = duel(quickened, stated);
    fight.move('ann', 'spend');
    expect(fight.options('ann')).not.toContain('spend');
    fight.move('ann', 'next-round');
    expect(fight.options('ann')).toContain('spend');
  });

  it('refuses what cannot be paid for or does not fit, and changes nothing', () => {
    const fight = duel(quickened, stated);
    fight.move('ann', 'wound', { levels: 5 });
    const before = cloneJson(fight.bout());

    expect(refusalOf(() => fight.move('bob', 'spend-to-heal', { points: 4 })).pointers).toEqual([
      '/points',
    ]);
    expect(refusalOf(() => fight.move('bob', 'behead', { levels: 1 })).pointers).toEqual([
      '/levels',
    ]);
    expect(fight.bout()).toEqual(before);
  });
});

it('D7, D9: a wound from holy ground outlasts the healing of the rest', () => {
  const fight = duel(dimness);
  fight.move('ann', 'wound');
  fight.ground(true);
  fight.move('ann', 'wound', { levels: 2 });
  fight.move('bob', 'heal');

  expect(fight.condition('bob').wounds).toMatchObject({ damage: 2, holyGround: 2 });
  expect(fight.options('bob')).not.toContain('heal');
});

describe('nightlife', () => {
  const stated = { quickening: { max: 62, current: 62 }, abilities: { fitness: 30 } };

  it.each([
    [['ann'], 62, 62, true, [62, 62]],
    [['ann'], 63, 1, false, [47, 62]],
    [['ann'], 1, 63, false, [62, 62]],
    [['ann', 'bob'], 63, 63, false, [47, 47]],
  ])('N10: when %j try, rolls of %i and %i end it: %s', (trying, ann, bob, ends, left) => {
    const fight = duel(nightlife, stated);
    fight.breakOff(trying, ann, bob);

    expect(fight.bout().ending).toEqual(ends ? { outcome: 'broken-off' } : null);
    expect(['ann', 'bob'].map((id) => fight.condition(id).pools.current)).toEqual(left);
  });

  it('N13: one power a turn, at its cost', () => {
    const fight = duel(nightlife, stated);
    fight.move('ann', 'use-power', { power: 'empower-abilities', steps: 2 });

    expect(fight.condition('ann').pools.current).toBe(42);
    expect(fight.options('ann')).not.toContain('use-power');
  });

  it('N9: holy ground stops powers, asks for Will and doubles healing', () => {
    const fight = duel(nightlife, { ...stated, survivalPoints: { max: 50, current: 50 } });
    fight.move('ann', 'wound', { points: 20 });
    fight.ground(true);
    fight.move('bob', 'heal');

    expect(fight.options('ann')).toContain('will-check');
    expect(fight.options('ann')).not.toContain('use-power');
    expect(fight.condition('bob').wounds).toMatchObject({ survivalPoints: { current: 42 } });
  });
});
