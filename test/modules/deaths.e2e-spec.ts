import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;
let guest: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign({ public: true, present: '1995-06-01' });
  guest = game.as();
});

const mortal = (name: string, fields: object = {}) => ({ name, kind: 'mortal', ...fields });
const refusal = async (method: string, path: string, body?: object) =>
  (await game.send(method, path, body)).body;
const slugs = async (query: string, reader = game) =>
  (await reader.all(`characters?${query}`)).map(({ slug }: Json) => slug);
const dead = async (query: string, reader = game) =>
  (await reader.all(`deaths?${query}`)).map(({ character }: Json) => character.slug);
const years = (min: number, max = min) => ({ min, max });

describe('a death', () => {
  it('says that its date must be text, if it is a number', async () => {
    expect(await refusal('POST', 'characters', mortal('Tessa', { died: 1993 }))).toMatchObject({
      errors: [{ pointer: '/died/date', detail: 'A date must be text, such as "1985".' }],
    });
  });

  it('is recorded, shown, amended and retracted', async () => {
    await game.post('places', { name: 'Paris' });
    await game.addCharacters(mortal('Horton', { born: '1940-01-01' }), 'Duncan');
    const facts = { date: '1994-05-01', place: 'paris', cause: 'Shot', killer: 'duncan' };
    const death = await game.post('characters/horton/death', facts);

    expect(death.ages).toMatchObject([
      { character: { slug: 'horton' }, age: years(54) },
      { character: { slug: 'duncan' }, age: null },
    ]);
    expect(await guest.get('characters/horton')).toMatchObject({
      status: 'dead',
      presumed: false,
      age: years(54),
      died: {
        id: death.id,
        kind: 'death',
        cause: 'Shot',
        place: death.place,
        killer: death.killer,
      },
    });
    expect(await game.get('characters/horton?asOf=1990')).toMatchObject({
      died: null,
      age: years(50),
    });
    expect((await game.get('characters/duncan')).heads).toBe(0);
    expect((await game.get('timeline?character=duncan')).items[0].title).toBe(
      'Duncan kills Horton',
    );

    await game.patch(`deeds/${death.id}`, { killer: null });
    expect((await game.get('timeline')).items[0].title).toBe('Horton dies');
    await game.delete(`deeds/${death.id}`);
    expect(await game.get('characters/horton')).toMatchObject({ status: 'alive', died: null });
    expect((await game.get('verify')).ok).toBe(true);
  });

  it('ends a life as a beheading does, and is placed after its deeds', async () => {
    await game.addCharacters(mortal('Tessa', { born: '1958' }), 'Kane', 'Slan');
    const die = (date: string) => refusal('POST', 'characters/tessa/death', { date });
    await game.post('beheadings', { victim: 'kane', bystanders: ['tessa'], date: '1993-06-01' });

    for (const date of ['1900', '1992']) expect((await die(date)).code).toBe('timeline-conflict');
    expect((await die('1993')).placedAt.value).toBe('1993-06-01');
    expect((await die('1994')).detail).toContain('Nobody dies twice');
    const later = { victim: 'slan', victor: 'tessa', date: '1994' };
    expect((await refusal('POST', 'beheadings', later)).code).toBe('timeline-conflict');
  });

  it('lets two kill each other, but nobody be their own killer', async () => {
    await game.addCharacters(mortal('Hamlet'), mortal('Laertes'));
    const own = await refusal('PATCH', 'characters/hamlet', { died: { killer: 'hamlet' } });
    expect(own.errors[0].pointer).toBe('/died/killer');

    await game.post('characters/laertes/death', { date: '1600', killer: 'hamlet' });
    await game.post('characters/hamlet/death', { date: '1601', killer: 'laertes' });
    expect(await dead('killer=laertes')).toEqual(['hamlet']);
  });

  it('is final for a pre-immortal, who needs no override', async () => {
    await game.addCharacters({ name: 'Richie', kind: 'pre-immortal', died: '1990' });
    const wake = (date: string) => refusal('POST', 'characters/richie/first-death', { date });

    expect(await game.get('characters/richie')).toMatchObject({
      kind: 'pre-immortal',
      status: 'dead',
    });
    expect((await wake('1991')).code).toBe('timeline-conflict');
    expect((await wake('1989')).detail).toContain('override');
  });

  it.each(['narrative', 'quickened', 'gathering', 'dimness', 'nightlife', 'palladium'])(
    'needs override for an immortal, whose Quickening the ether takes: %s',
    async (ruleset) => {
      game = await service.admin.newCampaign({ ruleset });
      await game.addCharacters('Kane', 'Connor');
      await game.post('gathering', { date: '1980' });
      const facts = { date: '1985', killer: 'connor' };
      const refused = await refusal('POST', 'characters/kane/death', facts);
      expect(refused).toMatchObject({ code: 'impossible-deed', rule: 'C6' });

      const { id, verdict } = await game.post('characters/kane/death', {
        ...facts,
        override: true,
      });
      expect(new Set(verdict.transfers.map(({ to }: Json) => to.account))).toEqual(
        new Set(['ether']),
      );
      expect((await game.get('characters/connor')).heads).toBe(0);
      await game.patch(`deeds/${id}`, { cause: 'Volcano' });
      await game.post('prize', { claimant: 'connor', date: '1985' });
      expect((await game.get('verify')).ok).toBe(true);
    },
  );

  it("hides a hidden killer, and reads as a mortal's for a disguised immortal", async () => {
    const died = { date: '1990', killer: 'methos', seed: 'any', override: true };
    await game.addCharacters({ name: 'Methos', visibility: 'storyteller' });
    await game.addCharacters(
      { name: 'Adam', publicKind: 'mortal', died },
      mortal('Twin', { died }),
    );
    await game.patch('', { openSheets: true });

    const [adam, twin] = await guest.all('deeds');
    expect(adam).toMatchObject({ killer: null, ages: [{ character: { slug: 'adam' } }] });
    expect(JSON.stringify(adam.verdict.steps).replace('Adam', 'Twin')).toBe(
      JSON.stringify(twin.verdict.steps),
    );
    expect(adam.verdict.transfers).toEqual([]);
    expect((await guest.get('characters/adam')).died.killer).toBeNull();
  });

  it('follows its character and its killer through merges and deletions', async () => {
    await game.addCharacters('Kane', 'Double', { name: 'Hush', visibility: 'storyteller' });
    await game.addCharacters(
      mortal('Ann', { died: { date: '1990', killer: 'double' } }),
      mortal('Anne', { died: '1990' }),
      mortal('Bob', { died: { date: '1991', killer: 'hush' } }),
    );
    const merge = (from: string, into: string) =>
      refusal('POST', `characters/${from}/merge`, { into, override: true });

    expect((await refusal('DELETE', 'characters/double')).code).toBe('in-use');
    expect((await merge('ann', 'double')).code).toBe('merge-conflict');
    await merge('double', 'kane');
    expect((await merge('anne', 'ann')).died.killer.slug).toBe('kane');
    await game.delete('characters/ann');
    await game.delete('characters/kane');
    expect(await dead('')).toEqual(['bob']);
    expect((await game.get('verify')).ok).toBe(true);
  });
});

describe("a character's died", () => {
  it('records, amends and retracts a death, also in GraphQL', async () => {
    const { died } = await game.post('characters', mortal('Heather', { died: '1590' }));
    const { data } = await game.graphql(`mutation {
      updateCharacter(campaign: "${game.campaign}", id: "heather", input: { died: { cause: "Old age" } }) {
        died { id cause date { value } } } }`);

    expect(data.updateCharacter.died).toEqual({
      id: died.id,
      cause: 'Old age',
      date: { value: '1590' },
    });
    const immortal = await refusal('PATCH', 'characters/heather', { kind: 'immortal' });
    expect(immortal.code).toBe('impossible-deed');
    const circular = await refusal('PATCH', 'characters/heather', { died: { after: died.id } });
    expect(circular.errors[0].pointer).toBe('/died/after');
    expect((await game.patch('characters/heather', { died: null })).status).toBe('alive');
  });

  it('shows a beheading, and cannot change it', async () => {
    await game.addCharacters(
      'Kane',
      'Connor',
      mortal('Ann', { died: { date: '1980', cause: 'Fever' } }),
    );
    const { id } = await game.post('beheadings', {
      victim: 'kane',
      victor: 'connor',
      date: '1994',
      victorVisibility: 'watchers',
    });

    for (const died of [null, '1993'])
      expect((await refusal('PATCH', 'characters/kane', { died })).conflicts).toMatchObject([
        { id },
      ]);
    const died = { id, kind: 'beheading', cause: 'beheading', visibility: 'public' };
    expect((await game.get('characters/kane')).died).toMatchObject({
      ...died,
      killer: { slug: 'connor' },
    });
    expect((await guest.get('characters/kane')).died).toMatchObject({ ...died, killer: null });
    expect(await dead('limit=1&sort=-date')).toEqual(['kane', 'ann']);
    expect(await dead('cause=fever')).toEqual(['ann']);
    expect(await dead('asOf=1990')).toEqual(['ann']);
    expect(await dead('killer=connor')).toEqual(['kane']);
    expect(await dead('killer=connor', guest)).toEqual([]);
    const secrecy = (victorVisibility: string) => [{ visibility: 'public', victorVisibility }];
    expect(await game.all('deaths?manner=beheaded')).toMatchObject(secrecy('watchers'));
    expect(await guest.all('deaths?manner=beheaded')).toMatchObject(secrecy('public'));
  });

  it('shows a death by verdict, and a seeming death', async () => {
    game = await service.admin.newCampaign({ ruleset: 'palladium', public: true });
    await game.addCharacters('Fitz', 'Kalas');
    const rebirth = {
      holyGround: true,
      victorVisibility: 'watchers',
      rolls: { mishap: [95], rebirth: [1] },
    };
    await game.post('beheadings', { victim: 'fitz', victor: 'kalas', date: '1700', ...rebirth });

    expect(await dead('')).toEqual(['kalas']);
    expect(await dead('', game.as())).toEqual(['fitz']);
    expect((await game.get('characters/kalas')).died).toMatchObject({
      cause: null,
      killer: { slug: 'fitz' },
    });
    expect((await game.as().get('characters/fitz')).died).toMatchObject({
      cause: 'beheading',
      killer: null,
    });
  });
});

describe('a mortal with no death on record', () => {
  it('is presumed dead when over 120, unless a later deed shows otherwise', async () => {
    await game.addCharacters(
      mortal('Old', { born: '1874-06-01' }),
      mortal('Spry', { born: '1874-06-02' }),
      mortal('Vague', { born: '1870s' }),
      mortal('Witness'),
      mortal('Hidden', { born: '1520', died: { date: '1590', visibility: 'storyteller' } }),
      { name: 'Adam', born: '1520', publicKind: 'mortal' },
      { name: 'Late', born: '1500', firstDeath: { date: '1700' } },
      'Kane',
    );
    await game.post('beheadings', { victim: 'kane', bystanders: ['witness'], date: '1600' });

    const presumed = (await guest.all('characters')).filter((one: Json) => one.presumed);
    expect(presumed.map(({ slug }: Json) => slug)).toEqual(['old', 'witness', 'hidden', 'adam']);
    for (const one of presumed)
      expect(one).toMatchObject({ status: 'dead', died: null, age: null });
    expect(await slugs('status=alive', guest)).toEqual(['spry', 'vague', 'late']);
    expect(await slugs('uncertain=true', guest)).toEqual(['vague']);
    expect(await slugs('status=alive&asOf=1680', guest)).toEqual(['witness', 'late']);
    expect(await slugs('status=dead')).toEqual(['old', 'witness', 'hidden', 'kane']);
    await game.post('characters/old/death', { date: '1995-06-01' });
  });
});

describe('births and ages', () => {
  beforeEach(() =>
    game.addCharacters(
      mortal('Florian', { died: '0276-09-15' }),
      mortal('Scribe', { died: 'AD 150' }),
      mortal('Titus', { born: '0039-12-30', died: '0081-09-13' }),
      mortal('Augustus', { born: '23 September 63 BC', died: '0014-08-19' }),
      mortal('Joe', { born: '1950' }),
      { name: 'Methos', born: 'before 3000 BC' },
      { name: 'Connor', born: '1518' },
      'Nameless',
    ),
  );

  it('leave nobody with an unknown birth certainly alive', async () => {
    const asOf = 'asOf=0069-12-31';
    expect(await slugs(`status=alive&uncertain=false&${asOf}`)).toEqual(['titus', 'methos']);
    expect(await slugs(`uncertain=true&${asOf}`)).toEqual(['scribe', 'nameless']);
    expect(await slugs(`status=unborn&${asOf}`)).toEqual(['florian', 'joe', 'connor']);
    expect((await game.get(`game?${asOf}`)).uncertain).toBe(true);

    await game.post('characters/nameless/first-death', { date: 'AD 60' });
    expect((await game.get(`characters/nameless?${asOf}`)).uncertain).toBe(false);
  });

  it('sort with the unknown last, page by page', async () => {
    const byBirth = ['methos', 'augustus', 'titus', 'connor', 'joe'];
    const byAge = ['titus', 'joe', 'augustus', 'connor'];
    for (const [sort, known] of [
      ['date', byBirth],
      ['age', byAge],
    ] as const) {
      const rising = await slugs(`sort=${sort}&limit=3`);
      expect(rising).toHaveLength(8);
      expect(rising.slice(0, known.length)).toEqual(known);
      expect((await slugs(`sort=-${sort}&limit=3`)).slice(0, known.length)).toEqual(
        known.toReversed(),
      );
    }
    expect((await game.get('characters/joe')).age).toEqual(years(44, 45));
    expect((await game.get('characters/augustus')).age).toEqual(years(75));
    expect(await slugs('bornFrom=100 BC&bornTo=1518')).toEqual(['titus', 'augustus', 'connor']);
    expect(await slugs('bornTo=1 BC')).toEqual(['augustus', 'methos']);
  });
});
