import { lethal } from '../../domain/timeline/model/lethal-ruleset.js';
import { useService } from '../../support/service.js';
import {
  recordAdjustment,
  getEssence,
  expectConflict,
  idsOf,
  recordKill,
} from './deed-requests.js';

const service = useService({ rulesets: [lethal] });

async function campaign() {
  const game = await service.admin.newCampaign({ ruleset: lethal.id });
  await game.addCharacters('A', 'B', 'C');
  return game;
}

describe('a ruleset whose verdict decides who dies', () => {
  const REBIRTH = { holyGround: true, rolls: { mishap: [93] } };

  it('lets no dead partner act, in either order of entry', async () => {
    const game = await campaign();
    const fight = { victor: 'a', victim: 'b', partners: ['c'], date: '1600' };
    const later = await recordAdjustment(game, 'c', '1700');
    await expectConflict(game, ['POST', 'beheadings', fight], [later]);

    await game.delete(`deeds/${later.id}`);
    const fatal = await game.post('beheadings', fight);
    expect(await game.all('deaths')).toMatchObject([
      { manner: 'beheaded' },
      { manner: 'overwhelmed' },
    ]);
    await expectConflict(
      game,
      ['POST', 'beheadings', { victor: 'c', victim: 'a', date: '1700' }],
      [fatal],
    );
  });

  it('refuses a write by which a later deed would kill or spare a partner', async () => {
    const game = await campaign();
    await game.addCharacters('D', 'E');
    const gain = await recordAdjustment(game, 'c', '1500');
    const spares = await recordKill(game, 'a', 'b', '1600', { partners: ['c'] });
    const kills = await recordKill(game, 'a', 'd', '1700', { partners: ['e'] });

    await expectConflict(game, ['DELETE', `deeds/${gain.id}`], [spares]);
    await expectConflict(game, ['PATCH', 'characters/e', { sheet: { essence: 2 } }], [kills]);
  });

  it('takes a back-dated beheading that the victim survives, despite his later deeds', async () => {
    const game = await campaign();
    const later = await recordKill(game, 'b', 'c', '1700');
    const fatal = {
      victor: 'a',
      victim: 'b',
      date: '1600',
      holyGround: true,
      rolls: { mishap: [7] },
    };
    await expectConflict(game, ['POST', 'beheadings', fatal], [later]);

    const rebirth = await recordKill(game, 'a', 'b', '1600', REBIRTH);

    expect(idsOf(rebirth.rejudged)).toEqual([later.id]);
    expect(await game.get('characters/a')).toMatchObject({ status: 'dead' });
    expect(await getEssence(game, 'b')).toBe(3);
    await expectConflict(
      game,
      ['POST', 'beheadings', { victor: 'a', victim: 'b', date: '1800' }],
      [rebirth],
    );
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('takes an amendment that spares a partner, and moves the deed before his others', async () => {
    const game = await campaign();
    await recordAdjustment(game, 'c', '1500');
    await recordAdjustment(game, 'c', '1700', -1);
    const fight = await recordKill(game, 'a', 'b', '1800', { partners: ['c'] });
    expect(await game.get('characters/c')).toMatchObject({ status: 'dead' });

    await game.patch(`deeds/${fight.id}`, { date: '1600' });

    expect(await game.get('characters/c')).toMatchObject({
      status: 'alive',
      sheet: { essence: 0 },
    });
  });

  it('says when a deed is judged again under another version of the ruleset', async () => {
    const game = await campaign();
    await recordKill(game, 'a', 'b', '1985');
    const same = await recordAdjustment(game, 'b', '1900');
    const upgrade = jest.replaceProperty(lethal, 'version', 2);
    const newer = await recordAdjustment(game, 'b', '1901').finally(() => upgrade.restore());

    expect(same.rejudged).toMatchObject([{ rulesetVersion: null }]);
    expect(newer.rejudged).toMatchObject([{ rulesetVersion: { before: 1, after: 2 } }]);
  });

  it('gives a deed its verdict of the old version back, when what judged it again is undone', async () => {
    const game = await campaign();
    const path = `deeds/${(await recordKill(game, 'a', 'b', '1985')).id}`;
    const versionNow = async () => (await game.get(path)).verdict.rulesetVersion;
    const upgrade = jest.replaceProperty(lethal, 'version', 2);
    try {
      for (const write of [() => game.patch(path, {}), () => recordAdjustment(game, 'b', '1901')]) {
        await write();
        expect(await versionNow()).toBe(2);
        await game.post(`history/${(await game.get('history?limit=1')).items[0].id}/undo`);
        expect(await versionNow()).toBe(1);
      }
    } finally {
      upgrade.restore();
    }
  });
});
