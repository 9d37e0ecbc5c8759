import { sortBy } from 'es-toolkit';
import { DEMO_SLUG, loadDemo } from '../../src/cli/demo/load-demo.js';
import { Client, type Json } from '../support/client.js';
import { populateTwin } from '../support/secrecy/secret-campaign.js';
import { PLAYED } from '../support/secrecy/secret-knowledge.js';
import { useService } from '../support/service.js';

const service = useService();

describe('the demo, and a fork in which the Kurgan wins', () => {
  let demo: Client;
  let fork: Client;
  let archiveBefore: Json;

  const compare = async (query = '', from = fork, to = demo) => {
    const headers = { ...(to.key && { 'compare-key': to.key }) };
    return (await from.send('GET', `compare?with=${to.campaign}&${query}`, undefined, headers))
      .body;
  };
  const differencesIn = ({ items }: Json) =>
    items.map(({ character, differences }: Json) => `${character.slug}: ${differences.join(' ')}`);

  beforeAll(async () => {
    demo = new Client(service.admin.origin, await loadDemo(service.app), DEMO_SLUG);
    archiveBefore = await demo.get('export');
    const { slug, key } = await demo.post('fork', { name: 'The Kurgan wins' });
    fork = new Client(demo.origin, key, slug);
    const [prize] = await fork.all('deeds?kind=prize');
    await fork.delete(`deeds/${prize.id}`);
    const { died } = await fork.get('characters/kurgan');
    await fork.patch(`beheadings/${died.id}`, { victim: 'connor', victor: 'kurgan' });
    await fork.patch('characters/brenda', { name: 'Brenda MacLeod' });
  });

  it('differ in the two fighters, and in who holds all whom they took', async () => {
    const page = await compare();

    expect(differencesIn(page)).toEqual([
      'connor: status death killer heads holder',
      'fasil: holder',
      'ramirez: holder',
      'vazilek: holder',
      'kastagir: holder',
      'kurgan: status death killer heads holder',
    ]);
    expect(page.items[0]).toMatchObject({
      here: {
        status: 'dead',
        death: {
          date: { value: '1985' },
          place: { slug: 'silvercup-studios' },
          cause: 'beheading',
        },
        killer: { slug: 'kurgan' },
        heads: 1,
        holder: { account: 'character', character: { slug: 'kurgan' } },
      },
      there: {
        status: 'alive',
        death: null,
        killer: null,
        heads: 2,
        holder: { character: { slug: 'connor' } },
      },
    });
    expect((await compare('asOf=1984')).items).toEqual([]);
    expect(archiveBefore.events.length).toBeGreaterThan(0);
    expect((await demo.get('export')).events).toEqual(archiveBefore.events);
  });

  it('are compared in pages, and in GraphQL', async () => {
    const { items } = await compare();
    const first = await compare('limit=4');
    const second = await compare(`cursor=${first.nextCursor}`);
    const { data } = await fork.graphql(
      `query ($campaign: String!) { compare(campaign: $campaign, with: "demo", first: 1) {
        total nodes { differences there { holder { character { slug } } } } } }`,
      {},
      { 'compare-key': demo.key! },
    );

    expect([...first.items, ...second.items]).toEqual(items);
    expect(second).toMatchObject({ total: 6, nextCursor: null });
    expect(data.compare).toEqual({
      total: 6,
      nodes: [
        { differences: items[0].differences, there: { holder: { character: { slug: 'connor' } } } },
      ],
    });
  });

  it('need a key to the private one, which otherwise answers as one that does not exist', async () => {
    const ask = async (from: Client, campaign: string, key?: string) => {
      const body = await compare('', from, new Client(from.origin, key, campaign));
      return [body.status, body.detail?.replace(campaign, '')];
    };

    for (const [from, key, status] of [
      [demo, undefined, 404],
      [demo.as(), undefined, 401],
      [demo.as(), demo.key, 404],
      [demo, 'no-such-key', 401],
    ] as const) {
      const answer = await ask(from, fork.campaign, key);
      expect([answer[0], answer]).toEqual([status, await ask(from, 'nowhere', key)]);
    }
    expect((await compare('', demo, fork)).total).toBe(6);
    expect((await demo.as(service.admin.key).get(`compare?with=${fork.campaign}`)).total).toBe(6);
  });

  it("show of each what its key and `as` allow, and follow the other's writes", async () => {
    const onlyInOne = async (query: string, to = fork) =>
      (await compare(query, demo, to)).items.filter(({ here }: Json) => !here);
    expect(await onlyInOne('')).toEqual([]);
    await fork.addCharacters({ name: 'Kane', knownTo: ['brenda'] });

    const kane = {
      character: { slug: 'kane' },
      differences: ['existence'],
      there: { status: 'alive' },
    };
    expect(await onlyInOne('')).toMatchObject([kane]);
    expect(await onlyInOne('as=brenda')).toMatchObject([kane]);
    expect(await onlyInOne('as=connor')).toEqual([]);
    expect(await onlyInOne('as=watchers')).toEqual([]);
    expect(await onlyInOne('as=brenda', await fork.withRole('player', ['connor']))).toEqual([]);
  });
});

it("gives each reader the values of the characters' own routes, and so no secret", async () => {
  const blank = await service.admin.newCampaign({ public: true });
  const game = await service.admin.newCampaign({ public: true, present: '2000' });
  const story = { hidden: 'watchers', seen: 'public', add: { essence: 2 } } as const;
  await populateTwin(game, { ...story, secrets: true, knows: true });
  const named = '{ id slug name }';
  const query = `query ($campaign: String!, $asOf: String) { characters(campaign: $campaign, asOf: $asOf, first: 1000) {
    nodes { id slug name status heads holder { account character ${named} }
      died { date { value label approximate } place ${named} cause killer ${named} } } } }`;

  for (const reader of [game, game.as(), await game.withRole('player', PLAYED)]) {
    for (const asOf of ['1542-03', undefined]) {
      const { data } = await reader.graphql(query, { asOf });
      const expected = data.characters.nodes.map(({ id, slug, name, died, ...fate }: Json) => {
        const { killer = null, ...death } = died ?? {};
        return { character: { id, slug, name }, there: { ...fate, death: died && death, killer } };
      });
      const path = `compare?with=${game.campaign}${asOf ? `&asOf=${asOf}` : ''}`;
      const byId = (items: Json[]) => sortBy(items, [({ character }) => character.id]);

      expect(byId(await blank.as(reader.key).all(path))).toMatchObject(byId(expected));
    }
  }
});
