import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;

async function start(enforcement: string) {
  game = await service.admin.newCampaign({ enforcement });
  await game.addCharacters(
    'Kurgan',
    'Connor',
    { name: 'Richie', kind: 'pre-immortal' },
    { name: 'Brenda', kind: 'mortal' },
  );
}
const finale = () =>
  game.post('beheadings', { victim: 'kurgan', victor: 'connor', date: '1985-03' });
const claim = { claimant: 'connor', date: '1985-04' };
async function win() {
  await game.post('gathering', { date: '1985-01' });
  return { kill: await finale(), prize: await game.post('prize', claim) };
}
const broken = (rule: string) => ({ status: 422, body: { code: 'rule-broken', rule } });
const slugs = (references: Json[]) => references.map(({ slug }) => slug);

describe.each([
  ['one-on-one', { partners: ['duncan'] }],
  ['holy-ground', { holyGround: true }],
])('a strict campaign, on %s', (rule, breach) => {
  const body = { victim: 'kurgan', victor: 'connor', ...breach };
  beforeEach(async () => {
    await start('strict');
    await game.addCharacters('Duncan');
  });

  it('refuses a breach until it is overridden, and then lets it be amended', async () => {
    expect(await game.send('POST', 'beheadings', body)).toMatchObject(broken(rule));
    expect((await game.get('beheadings')).total).toBe(0);
    const { id } = await game.post('beheadings', { ...body, override: true });
    expect(await game.patch(`beheadings/${id}`, { notes: 'Foul' })).toMatchObject({
      override: true,
      verdict: { breaches: [{ rule }] },
    });
  });

  it('refuses an amendment that makes a breach', async () => {
    const { id } = await finale();
    expect(await game.send('PATCH', `beheadings/${id}`, breach)).toMatchObject(broken(rule));
  });

  it('does not bind a mortal', async () => {
    expect((await game.post('beheadings', { ...body, victor: 'brenda' })).verdict.breaches).toEqual(
      [],
    );
  });
});

describe.each(['consequences', 'strict'])('the Prize, under %s', (enforcement) => {
  beforeEach(() => start(enforcement));

  it('goes to the last immortal, and only when claimed', async () => {
    await game.post('places', { name: 'New York' });
    await game.post('gathering', { date: '1985-01', place: 'new-york' });
    await finale();
    expect(await game.get('game')).toMatchObject({
      remaining: { total: 1, items: [{ slug: 'connor' }] },
      gathering: { place: { slug: 'new-york' } },
      prize: null,
    });
    await game.post('prize', claim);
    expect((await game.get('game')).prize).toMatchObject({
      claimant: { slug: 'connor' },
      disputed: false,
    });

    const before = await game.get('game?asOf=1984');
    expect([slugs(before.remaining.items), before.gathering, before.prize]).toEqual([
      ['connor', 'kurgan'],
      null,
      null,
    ]);
  });

  it('is refused before the Gathering, even with override', async () => {
    await finale();
    expect(await game.send('POST', 'prize', { ...claim, override: true })).toMatchObject(
      broken('only-one'),
    );
    await game.post('gathering', { date: '1990' });
    expect(await game.send('POST', 'prize', claim)).toMatchObject(broken('only-one'));
  });

  it('is refused while another lives, naming them', async () => {
    await game.post('gathering', { date: '1985-01' });
    const reply = await game.send('POST', 'prize', { ...claim, override: true });
    expect(reply).toMatchObject(broken('only-one'));
    expect(reply.body.detail).toContain('Kurgan');
  });

  it('is refused to the dead, to mortals, to pre-immortals and a second time', async () => {
    await game.post('gathering', { date: '1985-01' });
    await finale();
    for (const claimant of ['kurgan', 'brenda', 'richie']) {
      expect(await game.send('POST', 'prize', { ...claim, claimant })).toMatchObject(
        broken('only-one'),
      );
    }
    await game.post('prize', claim);
    expect(await game.send('POST', 'prize', claim)).toMatchObject(broken('only-one'));
  });

  it('is not disputed by one who wakes later', async () => {
    await win();
    await game.post('characters/richie/first-death', { date: '1993' });
    expect(await game.get('game')).toMatchObject({
      remaining: { total: 2 },
      prize: { disputed: false },
    });
  });

  it('needs its one Gathering', async () => {
    await win();
    const { gathering } = await game.get('game');
    expect((await game.send('POST', 'gathering', {})).status).toBe(409);
    expect(await game.send('DELETE', `deeds/${gathering.id}`)).toMatchObject({ status: 409 });
    expect((await game.get('game')).gathering).toEqual(gathering);
  });
});

describe('a dispute', () => {
  it('names the survivors until their deaths are entered', async () => {
    await start('consequences');
    const { prize } = await win();
    await game.addCharacters('Kane');
    expect(await game.get(`deeds/${prize.id}`)).toMatchObject({
      disputed: true,
      survivors: [{ slug: 'kane' }],
    });
    await game.post('beheadings', { victim: 'kane', victor: 'kurgan', date: '1900' });
    expect(await game.get(`deeds/${prize.id}`)).toMatchObject({ disputed: false, survivors: [] });
  });

  it('outlasts a death that comes after the Prize', async () => {
    await start('consequences');
    await win();
    await game.addCharacters('Kane');
    await game.post('beheadings', { victim: 'kane', victor: 'connor', date: '1994' });
    expect((await game.get('game')).prize).toMatchObject({
      disputed: true,
      survivors: [{ slug: 'kane' }],
    });
  });

  it('needs override in a strict campaign', async () => {
    await start('strict');
    const { kill } = await win();
    expect(await game.send('POST', 'characters', { name: 'Kane' })).toMatchObject(
      broken('only-one'),
    );
    expect(await game.send('PATCH', 'characters/brenda', { kind: 'immortal' })).toMatchObject(
      broken('only-one'),
    );
    expect(await game.send('DELETE', `beheadings/${kill.id}`)).toMatchObject(broken('only-one'));

    await game.addCharacters({ name: 'Kane', override: true });
    await game.delete(`beheadings/${kill.id}?override=true`);
    expect(slugs((await game.get('game')).prize.survivors)).toEqual(['kurgan', 'kane']);
  });
});
