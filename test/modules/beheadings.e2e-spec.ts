import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;
beforeEach(async () => {
  game = await service.admin.newCampaign({ present: '1994' });
  await game.addCharacters(
    'Connor',
    'Duncan',
    'Amanda',
    { name: 'Kane', sheet: { essence: 3 } },
    { name: 'Horton', kind: 'mortal' },
  );
});

const holderOf = ({ account, character }: Json) => character?.slug ?? account;
const moves = (transfers: Json[]) =>
  transfers.map(({ from, to, given }) => `${holderOf(from)} ${given.amount} ${holderOf(to)}`);
const beheadKane = (fields: object = {}) => game.post('beheadings', { victim: 'kane', ...fields });

describe('who receives', () => {
  const far = { character: 'duncan', distanceMeters: 900 };
  it.each([
    ['the immortal who strikes', { victor: 'connor', bystanders: ['duncan'] }, 'connor', []],
    ['the ether, if nobody struck', {}, 'ether', []],
    ['the ether, if a mortal struck', { victor: 'horton' }, 'ether', []],
    [
      'the nearest bystander',
      { bystanders: [far, { character: 'amanda', distanceMeters: 4 }] },
      'amanda',
      [],
    ],
    [
      'a bystander with a distance before one without',
      { bystanders: ['amanda', far] },
      'duncan',
      [],
    ],
    ['the first listed of equals', { bystanders: ['horton', 'amanda', 'duncan'] }, 'amanda', []],
    [
      "a mortal's partner, as a bystander",
      { victor: 'horton', partners: ['duncan'], holyGround: true },
      'duncan',
      [],
    ],
    ['the victor, with a mortal helper', { victor: 'connor', partners: ['horton'] }, 'connor', []],
    [
      'the victor, with a partner',
      { victor: 'connor', partners: ['duncan'] },
      'connor',
      ['one-on-one'],
    ],
    ['holy ground', { victor: 'connor', holyGround: true }, 'ground', ['holy-ground']],
    ['an unknown victor', { victorUnknown: true, bystanders: ['duncan'] }, 'unknown', []],
  ])('%s', async (_case, fields, holder, rules) => {
    const { verdict, receiver, placedAt } = await beheadKane(fields);
    const found = await game.get('characters/kane/holder');
    expect(moves(verdict.transfers)).toEqual([`kane 3 ${holder}`]);
    expect(verdict.breaches).toEqual(rules.map((rule) => ({ rule })));
    expect(verdict.effects).toContainEqual(expect.objectContaining({ type: 'death' }));
    expect(holderOf(found)).toBe(holder);
    expect(receiver).toEqual(found.character);
    expect(placedAt.value).toMatch(/^1994/);
    expect(await game.get('characters/kane')).toMatchObject({
      status: 'dead',
      sheet: { essence: 0 },
    });
  });
});

describe('a beheading', () => {
  it('counts as a head for the killer, not for the receiver', async () => {
    await beheadKane({ victor: 'horton', bystanders: ['duncan'] });
    expect((await game.get('characters/horton')).heads).toBe(1);
    expect(await game.get('characters/duncan')).toMatchObject({ heads: 0, sheet: { essence: 4 } });
  });

  it.each(['mortal', 'pre-immortal'])('kills a %s and moves nothing', async (kind) => {
    await game.addCharacters({ name: 'Tessa', kind });
    expect(
      await game.post('beheadings', { victim: 'tessa', victor: 'kane', holyGround: true }),
    ).toMatchObject({ receiver: null, verdict: { transfers: [], breaches: [] } });
    expect((await game.get('characters/tessa')).status).toBe('dead');
    expect((await game.get('characters/kane')).heads).toBe(0);
    expect((await game.get('characters/kane/lineage')).total).toBe(0);
    expect(await game.get('characters/tessa/holder')).toEqual({
      account: null,
      character: null,
      path: [],
    });
  });

  it('gives the Quickening to an unknown victor once they are named', async () => {
    const { id } = await beheadKane({ victorUnknown: true });
    expect(await game.patch(`beheadings/${id}`, { victor: 'connor' })).toMatchObject({
      id,
      victorUnknown: false,
      receiver: { slug: 'connor' },
    });
    expect(moves(await game.all(`transfers?deed=${id}`))).toEqual(['kane 3 connor']);
    expect(moves(await game.all(`transfers?deed=${id}&history=true`))).toEqual([
      'kane 3 unknown',
      'unknown 3 kane',
      'kane 3 connor',
    ]);
  });

  it('brings the victim back when amended to another', async () => {
    const { id } = await beheadKane({ victor: 'connor' });
    await game.patch(`beheadings/${id}`, { victim: 'duncan' });
    expect(await game.get('characters?status=dead')).toMatchObject({ items: [{ slug: 'duncan' }] });
    expect((await game.get('characters/connor')).sheet).toEqual({ essence: 2 });
  });

  it("is backstory before the victor's sheetDate, unless it says otherwise", async () => {
    await game.patch('characters/connor', { sheetDate: '1985' });
    const { id, backstory, verdict } = await beheadKane({ victor: 'connor', date: '1700' });
    expect([backstory, moves(verdict.transfers)]).toEqual([true, ['kane 3 history']]);
    expect(await game.get('characters/connor')).toMatchObject({ heads: 1, sheet: { essence: 1 } });
    expect(holderOf(await game.get('characters/kane/holder'))).toBe('connor');

    const sheet = async () => (await game.get('characters/connor')).sheet;
    await game.post('beheadings', { victim: 'amanda', victor: 'connor', date: '1990' });
    expect(await sheet()).toEqual({ essence: 2 });
    expect((await game.get('characters/connor/lineage')).total).toBe(2);

    await game.patch('characters/connor', { sheetDate: '1600' });
    expect(await sheet()).toEqual({ essence: 5 });
    await game.patch('characters/connor', { sheetDate: '1985' });
    expect(await sheet()).toEqual({ essence: 2 });

    await game.patch(`beheadings/${id}`, { backstory: false });
    expect(await sheet()).toEqual({ essence: 5 });
  });

  it.each([
    [{ victor: 'kane' }, '/victor'],
    [{ victor: 'nobody' }, '/victor'],
    [{ victor: 'connor', victorUnknown: true }, '/victorUnknown'],
    [{ victor: 'connor', partners: ['connor'] }, '/partners'],
    [{ place: 'nowhere' }, '/place'],
    [{ rolls: { memory: [1] } }, '/rolls/memory'],
  ])('is refused with %j, at %s', async (fields, pointer) => {
    const { body } = await game.send('POST', 'beheadings', { victim: 'kane', ...fields });
    expect(body.errors).toMatchObject([{ pointer }]);
    expect((await game.get('beheadings')).total).toBe(0);
  });

  it('is found by who, where and when', async () => {
    await game.post('places', { name: 'Shrine', holyGround: true });
    await beheadKane({ victor: 'connor', date: '1994', bystanders: ['horton'] });
    await game.post('beheadings', {
      victim: 'amanda',
      victor: 'kane',
      date: '1700',
      place: 'shrine',
    });
    await game.post('beheadings', { victim: 'duncan', victor: 'kane', date: '1800' });
    const expected = {
      'sort=date': 'amanda duncan kane',
      'sort=-date': 'kane duncan amanda',
      'sort=entry': 'kane amanda duncan',
      'victor=kane': 'amanda duncan',
      'victim=kane': 'kane',
      'character=horton': 'kane',
      'place=shrine': 'amanda',
      'holyGround=false': 'duncan kane',
      'from=1800': 'duncan kane',
      'to=1800': 'amanda duncan',
      'asOf=1799': 'amanda',
    };
    for (const [query, victims] of Object.entries(expected)) {
      const found = (await game.all(`beheadings?limit=2&${query}`)).map(
        ({ victim }) => victim.slug,
      );
      const { total } = await game.get(`beheadings?limit=1&${query}`);
      expect([query, found.join(' '), total]).toEqual([query, victims, victims.split(' ').length]);
    }
  });
});

describe('an adjustment', () => {
  it('books gains from the source and losses to the ether', async () => {
    const adjust = (fields: object) =>
      game.post('characters/kane/adjustments', { reason: 'Fiat', ...fields });
    expect(moves((await adjust({ add: { essence: 4 } })).verdict.transfers)).toEqual([
      'source 4 kane',
    ]);
    expect(moves((await adjust({ sheet: { essence: 2 } })).verdict.transfers)).toEqual([
      'kane 5 ether',
    ]);
    await expect(adjust({ add: { essence: -3 } })).rejects.toThrow('/add/essence');
    await expect(adjust({})).rejects.toThrow('/sheet');
    await expect(
      game.post('characters/horton/adjustments', { reason: 'Fiat', add: { essence: 1 } }),
    ).rejects.toThrow('mortal');
  });
});

describe('deeds of every kind', () => {
  it('are listed, amended and retracted in one place', async () => {
    game = await service.admin.newCampaign();
    await game.addCharacters('Connor', 'Kane');
    const deeds = [
      await game.post('characters/connor/first-death', { date: '1536' }),
      await game.post('characters/connor/adjustments', {
        date: '1600',
        reason: 'Age',
        add: { essence: 1 },
      }),
      await game.post('gathering', { date: '1985' }),
      await beheadKane({ victor: 'connor', date: '1994' }),
      await game.post('prize', { claimant: 'connor', date: '1995' }),
    ];
    expect((await game.all('deeds')).map(({ kind }) => kind)).toEqual([
      'first-death',
      'adjustment',
      'gathering',
      'beheading',
      'prize',
    ]);
    expect((await game.send('GET', `beheadings/${deeds[0].id}`)).status).toBe(404);
    expect(
      (await game.send('PATCH', `deeds/${deeds[0].id}`, { victor: 'kane' })).body.errors,
    ).toMatchObject([{ pointer: '/victor' }]);

    for (const { id, kind, date } of deeds) {
      await game.patch(`deeds/${id}`, { notes: kind, date: `${date.value}-06` });
      expect(await game.get(`deeds?kind=${kind}`)).toMatchObject({
        total: 1,
        items: [{ id, notes: kind, date: { value: `${date.value}-06` } }],
      });
    }
    expect((await game.all('transfers?character=connor')).map(({ date }) => date.value)).toEqual([
      '1536-06',
      '1600-06',
      '1994-06',
    ]);

    for (const { id } of deeds.toReversed()) await game.delete(`deeds/${id}`);
    expect(await game.get('deeds')).toMatchObject({ total: 0, items: [] });
    expect((await game.get('characters/connor')).sheet).toEqual({ essence: 1 });
    expect((await game.get('verify')).ok).toBe(true);
  });
});

describe('the ledger', () => {
  it('lists what is in force, in timeline order', async () => {
    await beheadKane({ victor: 'connor', date: '1994' });
    await game.post('beheadings', { victim: 'amanda', victor: 'kane', date: '1700' });
    const born = ['source 1 connor', 'source 1 duncan', 'source 1 amanda', 'source 3 kane'];
    const all = [...born, 'amanda 1 kane', 'kane 4 connor'];

    expect(moves(await game.all('transfers?limit=4'))).toEqual(all);
    expect(moves(await game.all('transfers?limit=4&sort=-date'))).toEqual(all.toReversed());
    expect(moves(await game.all('transfers?account=source'))).toEqual(born);
    expect(moves(await game.all('transfers?character=kane&asOf=1900'))).toEqual([
      'source 3 kane',
      'amanda 1 kane',
    ]);
    expect((await game.get('transfers?limit=1')).total).toBe(6);
    // The history adds the transfer of the first verdict on Kane, and its reversal.
    expect((await game.get('transfers?limit=1&history=true')).total).toBe(8);
  });
});
