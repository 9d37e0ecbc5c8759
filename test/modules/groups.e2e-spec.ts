import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const SECRET = { visibility: 'storyteller' };

async function newGame(...characters: (string | object)[]) {
  const game = await service.admin.newCampaign({ public: true });
  await game.addCharacters(...characters);
  return game;
}

const describeMember = ({ character, role, from, to, visibility }: Json) =>
  [character.slug, role, from?.value, to?.value, visibility !== 'public' && visibility]
    .filter(Boolean)
    .join(' ');
const membersOf = (group: Json) => group.members.map(describeMember);

describe('reading groups', () => {
  let game: Client;

  beforeAll(async () => {
    game = await newGame('Connor', 'Angus', 'Kate', 'Fitz', { name: 'Methos', ...SECRET });
    await game.addCharacters({ name: 'Duncan', born: '1592' });
    await game.post('groups', { name: 'Clan', members: ['angus'], ...SECRET });
    await game.post('groups', {
      name: 'Clan',
      description: 'They hold Glenfinnan.%% For now.%%',
      tags: ['Scots'],
      members: [
        { character: 'connor', role: 'Warrior', from: '1520s', to: '1536' },
        'duncan',
        'methos',
        { character: 'kate', ...SECRET, knownTo: ['fitz'] },
        { character: 'connor', from: '1900' },
      ],
    });
  });

  it('leaves hidden members out, also of the count', async () => {
    const clan = await game.as().get('groups/clan');
    expect(membersOf(clan)).toEqual(['connor Warrior 152X 1536', 'duncan', 'connor 1900']);
    expect(clan.memberCount).toBe(2);
    expect((await game.get('groups/clan-2')).memberCount).toBe(4);
    const player = await game.withRole('player', ['fitz']);
    expect((await player.get('groups/clan')).memberCount).toBe(3);
    expect((await player.get('characters/kate')).groups).toMatchObject([
      { group: { slug: 'clan' }, knownTo: [{ slug: 'fitz' }] },
    ]);
  });

  it('has the members of a date', async () => {
    const at = (date: string) => game.as().get(`groups/clan?asOf=${date}`);
    expect(await at('1525')).toMatchObject({ uncertain: true, members: [{ role: 'Warrior' }] });
    expect(await at('1550')).toMatchObject({ uncertain: false, members: [], memberCount: 0 });
    expect((await game.get('characters/connor?asOf=1950')).groups).toMatchObject([{ role: null }]);
  });

  it('filters characters and groups, as the reader knows them', async () => {
    const guest = game.as();
    expect(await guest.slugs('characters?group=clan&limit=1')).toEqual(['connor', 'duncan']);
    expect(await guest.slugs('characters?group=clan&asOf=1600')).toEqual(['duncan']);
    const hidden = await game.get('groups/clan');
    expect((await guest.send('GET', `characters?group=${hidden.id}`)).status).toBe(404);
    expect((await guest.get('characters/angus')).groups).toEqual([]);
    expect(await guest.slugs('groups?character=kate')).toEqual([]);
    expect(await game.slugs('groups?character=kate')).toEqual(['clan-2']);
    expect(await game.slugs('groups?tag=scots')).toEqual(['clan-2']);
    expect((await guest.get('groups?limit=1')).total).toBe(1);
  });

  it('can be linked to, and keeps its passages from guests', async () => {
    const { id, description } = await game.as().get('groups/clan');
    expect(description).toBe('They hold Glenfinnan.');
    const notes = 'Both of the [[clan-2]].';
    await game.post('relationships', { character: 'kate', type: 'rival', other: 'duncan', notes });
    const { items } = await game.as().get('characters/duncan/relationships');
    expect(items).toMatchObject([{ links: [{ type: 'group', id, slug: 'clan' }] }]);
  });

  it('is found by search, and nests in GraphQL', async () => {
    const { items } = await game.as().get('search?q=glenfinnan');
    expect(items).toMatchObject([{ type: 'group', slug: 'clan' }]);
    const { data } = await game.as().graphql(`query ($campaign: String!) {
      character(campaign: $campaign, id: "duncan") { groups { group { name memberCount } } } }`);
    expect(data.character.groups).toEqual([{ group: { name: 'Clan', memberCount: 2 } }]);
  });
});

describe('writing groups', () => {
  it('keeps what a restated member leaves out, and reveals no second role', async () => {
    const game = await newGame('Dawson', 'Adam', 'Horton');
    const members = [
      { character: 'dawson', role: 'Field agent', from: '1968' },
      { character: 'adam', role: 'Researcher' },
      { character: 'adam', role: 'Spy', ...SECRET },
      'horton',
    ];
    await game.post('groups', { name: 'Watchers', members });
    const group = await game.patch('groups/watchers', {
      members: [
        { character: 'dawson', to: '2007' },
        { character: 'adam', role: 'Researcher' },
        { character: 'adam', role: 'Spy' },
      ],
    });
    expect(membersOf(group)).toEqual([
      'dawson Field agent 1968 2007',
      'adam Researcher',
      'adam Spy storyteller',
    ]);
    expect(group.warnings).toEqual([]);
  });

  it('adds, amends and removes one member', async () => {
    const game = await newGame('Dawson', 'Adam');
    await game.post('groups', { name: 'Watchers', members: ['adam'] });
    const path = 'groups/watchers/members';
    const add = (member: object) => game.send('POST', path, { character: 'dawson', ...member });
    await add({ from: '1968', role: 'Agent', ...SECRET });
    await add({ to: '1996' });
    expect((await add({ to: '1900' })).body.errors).toMatchObject([{ pointer: '/to' }]);
    expect(membersOf((await add({ from: '1997' })).body)).toEqual([
      'adam',
      'dawson Agent 1968 1996 storyteller',
      'dawson 1997 storyteller',
    ]);
    await game.delete(`${path}/dawson`);
    expect(membersOf(await game.get('groups/watchers'))).toEqual(['adam']);
    expect((await game.send('DELETE', `${path}/dawson`)).status).toBe(404);
    expect(membersOf((await add({ knownTo: ['adam'] })).body)).toEqual([
      'adam',
      'dawson storyteller',
    ]);
  });

  it('takes more members than other lists may have, up to its own limit', async () => {
    const game = await newGame();
    const names = Array.from({ length: 150 }, (_, index) => `member-${index}`);
    const csv = ['name', ...names].join('\n');
    await game.send('POST', 'import?type=characters', csv, { 'content-type': 'text/csv' });
    expect((await game.post('groups', { name: 'Army', members: names })).memberCount).toBe(150);
    const withMembers = async (count: number) =>
      (await game.send('PATCH', 'groups/army', { members: Array(count).fill('member-1') })).body;
    expect(await withMembers(101)).toMatchObject({ code: 'limit-reached' });
    expect(await withMembers(10_001)).toMatchObject({ code: 'invalid-request' });
  });

  it('follows a merge without revealing it, and a deletion', async () => {
    const game = await newGame('Adam', 'Dawson', { name: 'Methos', ...SECRET });
    await game.post('groups', { name: 'Watchers', members: ['methos', 'dawson', 'adam'] });
    await game.post('groups', { name: 'Horsemen', members: ['methos'] });
    await game.post('characters/methos/merge', { into: 'adam' });
    // The order would otherwise show that Adam took the place of somebody hidden.
    expect(membersOf(await game.as().get('groups/watchers'))).toEqual(['dawson', 'adam']);
    expect(membersOf(await game.get('groups/horsemen'))).toEqual(['adam storyteller']);
    await game.delete('characters/dawson');
    expect(membersOf(await game.get('groups/watchers'))).toEqual(['adam']);
  });

  it('tells a feed of each character whose groups read differently', async () => {
    const game = await newGame('Ann', 'Bob', 'Cal');
    const guest = game.as();
    let { nextCursor: cursor } = await guest.get('changes?after=now');
    const changesAfter = async (write: Promise<unknown>) => {
      await write;
      const page = await guest.get(`changes?after=${cursor}`);
      cursor = page.nextCursor;
      return page.items.map(({ op, slug }: Json) => `${op} ${slug}`).sort();
    };
    const upserts = (...changed: string[]) => changed.map((slug) => `upsert ${slug}`);
    const patch = (body: object) => changesAfter(game.patch('groups/club', body));

    const created = game.post('groups', { name: 'Club', members: ['ann', 'bob'] });
    expect(await changesAfter(created)).toEqual(upserts('ann', 'bob', 'club'));
    expect(await patch({ members: ['bob', 'cal'] })).toEqual(upserts('ann', 'cal', 'club'));
    expect(await patch({ members: ['bob', 'cal', { character: 'ann', ...SECRET }] })).toEqual([]);
    expect(await patch({ name: 'The Club' })).toEqual(upserts('bob', 'cal', 'club'));
    const renamed = game.patch('characters/bob', { name: 'Robert' });
    expect(await changesAfter(renamed)).toEqual(upserts('bob', 'club'));
    const deleted = await changesAfter(game.delete('groups/club'));
    expect(deleted).toEqual(['delete club', ...upserts('bob', 'cal')]);
  });
});
