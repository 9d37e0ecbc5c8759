import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

async function newGame(...characters: (string | object)[]) {
  const game = await service.admin.newCampaign({ public: true });
  await game.addCharacters(...characters);
  return game;
}

const relate = (game: Client, character: string, type: string, other: string, more = {}) =>
  game.post('relationships', { character, type, other, ...more });

const sentence = ({ character, type, other }: Json) => `${character.slug} ${type} ${other.slug}`;
const sentences = async (game: Client, path: string) => (await game.all(path)).map(sentence);
const slugs = async (game: Client, query: string) =>
  (await game.all(`characters?${query}`)).map(({ slug }) => slug);

describe('reading relationships', () => {
  let game: Client;

  beforeAll(async () => {
    game = await newGame(
      ...['Connor', 'Heather', 'Caiolin', 'Dugal', 'Kastagir', 'Fitz'],
      { name: 'Rachel', born: '1940' },
      { name: 'Methos', visibility: 'storyteller' },
    );
    await relate(game, 'connor', 'Husband', 'heather', { from: '1530s', to: '1590' });
    await relate(game, 'caiolin', 'mother', 'connor', { tags: ['kin'], fields: { Film: 4 } });
    await relate(game, 'connor', 'parent', 'rachel');
    await relate(game, 'dugal', 'accuser', 'connor');
    await relate(game, 'methos', 'friend', 'connor');
    const secret = { visibility: 'storyteller', knownTo: ['fitz'] };
    await relate(game, 'connor', 'creditor', 'kastagir', { inverseType: 'debtor', ...secret });
  });

  it("turns each to the character's side", async () => {
    const { items } = await game.get('characters/connor/relationships');
    expect(items.map((one: Json) => `${sentence(one)} (${one.inverseType})`)).toEqual([
      'connor Husband heather (spouse)',
      'connor child caiolin (mother)',
      'connor parent rachel (child)',
      'connor null dugal (accuser)',
      'connor friend methos (friend)',
      'connor creditor kastagir (debtor)',
    ]);
  });

  it.each([
    ['character=heather', ['connor Husband heather']],
    ['character=heather&type=SPOUSE', ['connor Husband heather']],
    ['character=heather&type=husband', []],
    ['character=connor&type=parent', ['connor parent rachel']],
    ['character=connor&type=child', ['caiolin mother connor']],
    ['other=connor&type=parent', ['caiolin mother connor']],
    ['character=connor&other=dugal', ['dugal accuser connor']],
    ['character=kastagir&type=debtor', ['connor creditor kastagir']],
    ['type=parent', ['caiolin mother connor', 'connor parent rachel']],
    ['type=child', ['caiolin mother connor', 'connor parent rachel']],
    ['tag=kin', ['caiolin mother connor']],
    ['field.film=4', ['caiolin mother connor']],
    ['character=heather&asOf=1529', []],
    ['character=heather&asOf=1591', []],
    ['character=rachel&asOf=1939', []],
  ])('filters by %s', async (query, expected) => {
    expect(await sentences(game, `relationships?${query}`)).toEqual(expected);
  });

  it('is uncertain within a vague date', async () => {
    const at = (date: string) => game.get(`characters/heather/relationships?asOf=${date}`);
    expect(await at('1535')).toMatchObject({ uncertain: true, items: [{ uncertain: true }] });
    expect(await at('1550')).toMatchObject({ uncertain: false, items: [{ uncertain: false }] });
  });

  it('filters characters by relatedTo, as the reader knows them on the date', async () => {
    const guest = game.as();
    const known = ['heather', 'caiolin', 'dugal', 'rachel'];
    expect(await slugs(guest, 'relatedTo=connor&limit=3')).toEqual(known);
    expect(await slugs(guest, 'relatedTo=connor&asOf=1600')).toEqual(['caiolin', 'dugal']);
    expect((await guest.send('GET', 'characters?relatedTo=methos')).status).toBe(404);
    expect(await slugs(await game.withRole('player', ['fitz']), 'relatedTo=kastagir')).toEqual([
      'connor',
    ]);
  });

  it('nests in GraphQL', async () => {
    const { data } = await game.as().graphql(`query ($campaign: String!) {
      characters(campaign: $campaign, first: 3) {
        nodes { relationships(type: "parent") { nodes { type other { slug } } } } } }`);
    expect(data.characters.nodes.map(({ relationships }: Json) => relationships.nodes)).toEqual([
      [{ type: 'parent', other: { slug: 'rachel' } }],
      [],
      [{ type: 'mother', other: { slug: 'connor' } }],
    ]);
  });
});

describe('writing relationships', () => {
  it('refuses what cannot be, and a repeat from either side', async () => {
    const game = await newGame('Connor', 'Heather');
    const marriage = { character: 'connor', type: 'husband', other: 'heather', from: '1539' };
    await game.post('relationships', marriage);
    const answer = async (change: object) => {
      const { status, body } = await game.send('POST', 'relationships?dryRun=true', {
        ...marriage,
        ...change,
      });
      return body.code ?? status;
    };
    expect(await answer({ other: 'connor' })).toBe('invalid-request');
    expect(await answer({ to: '1500' })).toBe('invalid-request');
    expect(await answer({ other: 'nobody' })).toBe('unknown-reference');
    expect(await answer({ type: 'HUSBAND' })).toBe('already-related');
    expect(await answer({ character: 'heather', type: 'wife', other: 'connor' })).toBe(
      'already-related',
    );
    expect(await answer({ from: '1560' })).toBe(200);
    expect(await answer({ type: 'friend' })).toBe(200);
  });

  it("takes a write's ETag, and forgets a stated inverse when the type changes", async () => {
    const game = await newGame('Connor', 'Heather');
    const input = { character: 'connor', type: 'husband', other: 'heather', inverseType: 'wife' };
    const { body, headers } = await game.send('POST', 'relationships', input);
    expect(body.warnings).toEqual([]);
    const path = `relationships/${body.id}`;
    const ifMatch = { 'if-match': headers.get('etag')! };
    const noted = await game.send('PATCH', path, { notes: 'At the forge.' }, ifMatch);
    expect(noted.body).toMatchObject({ notes: 'At the forge.', inverseType: 'wife' });
    expect((await game.send('DELETE', path, undefined, ifMatch)).status).toBe(412);
    expect(await game.patch(path, { type: 'employer' })).toMatchObject({ inverseType: 'employee' });
    await game.delete(path);
    expect((await game.send('GET', path)).status).toBe(404);
  });

  it('follows a merge without revealing or losing anything, and goes with a character', async () => {
    const hidden = { name: 'Nash', visibility: 'storyteller' };
    const game = await newGame('Connor', 'Brenda', 'Rachel', hidden);
    await relate(game, 'connor', 'guardian', 'rachel');
    await relate(game, 'rachel', 'ward', 'nash');
    await relate(game, 'nash', 'guardian', 'rachel', { from: '1943' });
    await relate(game, 'nash', 'twin', 'connor');
    await relate(game, 'brenda', 'lover', 'nash');
    await game.post('characters/nash/merge', { into: 'connor' });
    expect(await sentences(game, 'relationships')).toEqual([
      'connor guardian rachel',
      'connor guardian rachel',
      'brenda lover connor',
    ]);
    expect(await sentences(game.as(), 'relationships')).toEqual(['connor guardian rachel']);
    await game.delete('characters/rachel');
    expect(await sentences(game, 'relationships')).toEqual(['brenda lover connor']);
  });
});

describe('a path through relationships and meetings', () => {
  let game: Client;

  beforeAll(async () => {
    game = await newGame('Ann', 'Bob', 'Cal', 'Dee', 'Eve', { name: 'Fay', teachers: ['eve'] });
    await relate(game, 'ann', 'mother', 'bob');
    await relate(game, 'dee', 'employer', 'eve', { from: '1900s' });
    await relate(game, 'ann', 'lover', 'fay', { visibility: 'storyteller' });
    const people = ['cal', 'bob', 'dee', { character: 'ann', visibility: 'storyteller' }];
    await game.post('story-events', { title: 'A ball', date: '1890', people });
  });

  const steps = async (reader: Client, query: string) =>
    (await reader.get(`lineage/path?${query}`)).path
      .slice(1)
      .map(
        ({ character, tie, relationship, storyEvent }: Json) =>
          `${relationship?.type ?? storyEvent?.title ?? tie} ${character.slug}`,
      );
  const BOTH = 'relationships=true&meetings=true';

  it.each([
    ['from=ann&to=fay', []],
    ['from=ann&to=fay&relationships=true', []],
    ['from=ann&to=dee&meetings=true', []],
    [`from=ann&to=fay&${BOTH}`, ['mother bob', 'A ball dee', 'employer eve', 'taught fay']],
    [`from=fay&to=ann&${BOTH}`, ['taught-by eve', 'employee dee', 'A ball bob', 'child ann']],
    [`from=ann&to=fay&${BOTH}&asOf=1895`, []],
    [`from=bob&to=cal&${BOTH}&asOf=1889`, []],
  ])('for a guest: %s', async (query, expected) => {
    expect(await steps(game.as(), query)).toEqual(expected);
  });

  it('takes the secret ways for the Storyteller', async () => {
    expect(await steps(game, `from=ann&to=fay&${BOTH}`)).toEqual(['lover fay']);
    expect(await steps(game, 'from=ann&to=dee&meetings=true')).toEqual(['A ball dee']);
  });

  it('dates a meeting, and is uncertain within a vague date', async () => {
    expect(await game.get(`lineage/path?from=cal&to=eve&${BOTH}&asOf=1905`)).toMatchObject({
      uncertain: true,
      path: [{}, { tie: 'met', storyEvent: { date: { value: '1890' } } }, { tie: 'related' }],
    });
  });
});
