import { given, moved } from '../../../../../test/domain/rules/support/table.js';
import { forPlayers } from '../../for-players.js';
import { palladium } from './palladium.js';

function killOnHolyGround(
  rolls: Record<string, number[]>,
  victor: object = {},
  victim: object = {},
) {
  const table = given(palladium)
    .immortal('ann', {
      quickening: { permanent: 24 },
      hitPoints: { max: 20 },
      sdc: { max: 10 },
      ...victor,
    })
    .immortal('bo', { quickening: { permanent: 30 }, ...victim });
  const verdict = table.behead({ victor: 'ann', victim: 'bo', holyGround: true, rolls });
  const heirs = Object.fromEntries(
    verdict.deaths.map(({ character, heir }) => [character, heir?.character ?? heir?.account]),
  );
  return { table, verdict, heirs, ann: table.sheet('ann') };
}
const BOTH = { ann: 'ground', bo: 'ground' };

describe('palladium: holy ground', () => {
  it('P6: a Mega Quickening kills both', () => {
    const { verdict, heirs } = killOnHolyGround({ mishap: [50] });
    expect(heirs).toEqual(BOTH);
    expect(verdict.effects).toContainEqual({
      type: 'mega-quickening',
      megaDamage: 5400,
      radiusFeet: 540,
      secret: true,
    });
  });

  it("P6: Loss gives the ground the victim's points and 10 of the victor's", () => {
    const { heirs, ann } = killOnHolyGround({ mishap: [51] });
    expect(heirs).toEqual({ bo: 'ground' });
    expect(ann.quickening).toEqual({ permanent: 14, current: 14 });
  });

  it('P6: Loss kills a victor who had only 10', () => {
    expect(killOnHolyGround({ mishap: [65] }, { quickening: { permanent: 10 } }).heirs).toEqual(
      BOTH,
    );
  });

  it("P6: a Backfire wounds the victor, who absorbs and heals at a mortal's pace", () => {
    const { table, ann } = killOnHolyGround(
      { mishap: [66], backfire: [2, 2, 2, 2, 2, 2] },
      { powers: ['empower-weapon'] },
    );
    expect(ann).toMatchObject({
      sdc: { current: 0 },
      hitPoints: { current: 12 },
      quickening: { permanent: 54 },
    });
    table.act('ann', 'recover', { hours: 24 });
    expect(table.sheet('ann')).toMatchObject({ sdc: { current: 4 }, hitPoints: { current: 14 } });

    const empower = () => table.act('ann', 'use-power', { power: 'empower-weapon' }).effects.at(-1);
    expect(empower()).toMatchObject({ type: 'backfire', secret: true });
    table.act('ann', 'recover', { hours: 72 });
    expect(empower()).toMatchObject({ type: 'power' });
  });

  it.each([
    [4, { bo: 'ann' }],
    [5, BOTH],
  ])('P6: a Backfire kills only past S.D.C. and Hit Points (last die %i)', (last, heirs) => {
    expect(killOnHolyGround({ mishap: [80], backfire: [4, 4, 4, 4, 4, last] }).heirs).toEqual(
      heirs,
    );
  });

  it('P6: who kills the marked on holy ground skips the table, gains nothing and loses 10', () => {
    const { table, ann } = killOnHolyGround({ mishap: [81] });
    expect(ann).toMatchObject({ secrets: ['mark'], quickening: { permanent: 54 } });
    table.immortal('cy');
    expect(
      table.ask('cy', 'sense', { target: 'ann', distanceMeters: 1 }).steps.at(-1),
    ).toMatchObject({ rule: 'P6', secret: true });

    const verdict = table.behead({ victor: 'cy', victim: 'ann', holyGround: true });
    expect(verdict).toMatchObject({ breaches: [{ rule: 'holy-ground' }] });
    expect(verdict.rolls).toEqual({});
    expect(moved(verdict)).toEqual([
      'cy → ground: 10 permanent',
      'cy → ground: 10 current',
      'ann → ground: 54 permanent',
      'ann → ground: 54 current',
    ]);
  });

  it('P6: Rebirth raises the victim whole, and reverses the lineage', () => {
    const { table, heirs } = killOnHolyGround(
      { mishap: [91], rebirth: [29] },
      {},
      { hitPoints: { current: 0 }, wounds: { lostLimbs: ['left-hand'] } },
    );
    expect(heirs).toEqual({ ann: 'bo' });
    expect(table.state('bo').status).toBe('alive');
    expect(table.sheet('bo')).toMatchObject({
      quickening: { permanent: 54, current: 54 },
      hitPoints: { current: 17 },
      wounds: { lostLimbs: [] },
    });
  });

  it.each([
    [30, 30, BOTH],
    [98, 98, BOTH],
    [99, 98, { ann: 'bo' }],
    [500, 99, BOTH],
  ])('P6: Rebirth with %i points and a roll of %i', (permanent, roll, heirs) => {
    expect(
      killOnHolyGround({ mishap: [95], rebirth: [roll] }, {}, { quickening: { permanent } }).heirs,
    ).toEqual(heirs);
  });

  it('P6: from 96 the victor absorbs and is distrusted, which a player cannot tell from the Mark', () => {
    const { verdict, ann } = killOnHolyGround({ mishap: [96] });
    expect(ann).toMatchObject({ secrets: ['distrust'], quickening: { permanent: 54 } });
    expect(forPlayers(verdict)).toEqual(forPlayers(killOnHolyGround({ mishap: [90] }).verdict));
  });

  it.each([1, 51, 66, 81, 91, 96])(
    'P6: a player reads nothing of the table or the roll of %i',
    (mishap) => {
      const { verdict, ann } = killOnHolyGround({ mishap: [mishap] });
      const seen = JSON.stringify([forPlayers(verdict), palladium.redact!(ann)]);
      expect(seen).not.toMatch(/mishap|mega|loss|backfire|mark\b|rebirth|distrust|secret/i);
    },
  );

  it('P6: a Backfire that takes the last Hit Point leaves the victor lying dead', () => {
    const { verdict } = killOnHolyGround({ mishap: [80], backfire: [4, 4, 4, 4, 4, 4] });
    expect(verdict.effects).toContainEqual({ type: 'temporary-death', character: 'ann' });
  });

  it('P6: death by Loss rests on a ruling', () => {
    const { verdict } = killOnHolyGround({ mishap: [51] }, { quickening: { permanent: 10 } });
    expect(verdict.steps.find(({ text }) => text.includes('dies too'))?.ruling).toBe(true);
  });
});
