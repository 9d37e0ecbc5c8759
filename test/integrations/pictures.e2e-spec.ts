import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const FORMATS = ['svg', 'mermaid', 'dot'];

const draw = (game: Client, slug: string, query = ''): Promise<string> =>
  game.get(`characters/${slug}/lineage/picture?${query}`);

/** Returns the nodes of a DOT picture, and its edges as "near > far date". */
async function readDotGraph(game: Client, slug: string, query = '') {
  const dot = await draw(game, slug, `format=dot&${query}`);
  const labels = new Map(
    [...dot.matchAll(/^ {2}(p\w+) \[label="(.*?)"/gm)].map((m) => [m[1], m[2]]),
  );
  const name = (key?: string) => labels.get(key)?.split('\\n')[0];
  const lines = [...dot.matchAll(/(\w+) -> (\w+) \[(?:label="(.*)")?/g)];
  return {
    boxes: [...labels.values()],
    lines: lines.map(([, near, far, date = '']) => `${name(near)} > ${name(far)} ${date}`.trim()),
  };
}

async function behead(game: Client, ...kills: [string, string, string, object?][]) {
  for (const [victor, victim, date, rest] of kills)
    await game.post('beheadings', { victor, victim, date, ...rest });
}

async function createCampaign() {
  const game = await service.admin.newCampaign();
  await game.addCharacters({ name: 'Connor', born: '1518' }, { name: 'Ramirez', born: '896 BC' });
  await game.addCharacters('Kurgan', 'Kastagir', 'Fasil');
  await behead(
    game,
    ['connor', 'kurgan', '1985-04'],
    ['connor', 'fasil', '1985-01'],
    ['kurgan', 'kastagir', '1985-02'],
    ['kurgan', 'ramirez', '1542'],
  );
  return game;
}

describe('a picture of Quickenings', () => {
  let game: Client;
  beforeAll(async () => {
    game = await createCampaign();
  });

  it('shows the years of each life, the nearest and earliest first', async () => {
    expect((await readDotGraph(game, 'connor')).boxes).toEqual([
      'Connor\\nborn 1518',
      'Fasil\\n† 1985',
      'Kurgan\\n† 1985',
      'Ramirez\\nborn 896 BC · † 1542',
      'Kastagir\\n† 1985',
    ]);
  });

  const [fasil, kurgan] = ['Connor > Fasil January 1985', 'Connor > Kurgan April 1985'];
  const all = [fasil, kurgan, 'Kurgan > Ramirez 1542', 'Kurgan > Kastagir February 1985'];
  it.each([
    ['connor', '', all],
    ['connor', 'limit=3', all],
    ['connor', 'limit=2', [fasil, kurgan, 'Kurgan > and 2 more']],
    ['connor', 'limit=1', [fasil, 'Connor > and 3 more']],
    ['connor', 'limit=1&depth=1', [fasil, kurgan]],
    ['connor', 'depth=1', [fasil, kurgan]],
    ['connor', 'depth=0', []],
    ['connor', 'asOf=1985-03', [fasil]],
    [
      'ramirez',
      'direction=descendants&limit=1',
      ['Ramirez > Kurgan 1542', 'Kurgan > Connor April 1985'],
    ],
  ])('of %s with "%s"', async (slug, query, lines) => {
    expect((await readDotGraph(game, slug, query)).lines).toEqual(lines);
  });

  it('shows as living one who dies after its date', async () => {
    const { boxes } = await readDotGraph(game, 'kurgan', 'asOf=1600');
    expect(boxes).toEqual(['Kurgan', 'Ramirez\\nborn 896 BC · † 1542']);
  });

  it('is SVG by default, and can be inlined more than once', async () => {
    const { headers, body } = await game.send('GET', 'characters/connor/lineage/picture');
    expect(headers.get('content-type')).toBe('image/svg+xml; charset=utf-8');
    expect(body).toContain('<title>Quickenings carried by Connor</title>');
    expect(body).toContain('Kurgan: Quickening passed to Connor, April 1985.');
    expect(body).not.toMatch(/ id=| class=|<style|<script|href|url\(|NaN/);
  });

  it('points the way that the Quickening went in Mermaid, and over GraphQL', async () => {
    const { data } = await game.graphql(
      'query ($campaign: String!) { lineagePicture(campaign: $campaign, character: "connor", format: mermaid) }',
    );
    expect(data.lineagePicture).toContain('p2 -->|"April 1985"| p0');
    expect(data.lineagePicture).toBe(await draw(game, 'connor', 'format=mermaid'));
  });

  it.each(['format=png', 'limit=0', 'limit=101', 'as=admin'])('refuses %s', async (query) => {
    const { body } = await game.send('GET', `characters/connor/lineage/picture?${query}`);
    expect(body.code).toBe('invalid-request');
  });
});

describe('a picture of teaching', () => {
  it('draws a circle, and a teacher of several spells once', async () => {
    const game = await service.admin.newCampaign();
    const spells = ['1700', '1541'].map((from) => ({ character: 'ramirez', from }));
    await game.addCharacters('Ramirez', { name: 'Connor', teachers: spells });
    await game.patch('characters/ramirez', { teachers: ['connor'] });
    const { lines } = await readDotGraph(game, 'connor', 'kind=teaching');
    expect(lines).toEqual(['Connor > Ramirez 1541', 'Ramirez > Connor']);
    expect(await draw(game, 'connor', 'kind=teaching')).not.toContain('NaN');
  });

  it('counts everyone in a web once, at any depth and limit', async () => {
    const game = await service.admin.newCampaign();
    const names = Array.from({ length: 13 }, (_, n) => `n${n}`);
    await game.addCharacters(...names);
    for (const [n, name] of names.entries()) {
      const teachers = new Set([n + 1, n * 3 + 2].map((other) => `n${other % 13}`));
      teachers.delete(name);
      await game.patch(`characters/${name}`, { teachers: [...teachers] });
    }
    for (const direction of ['ancestors', 'descendants'])
      for (const depth of [2, 3, 1000])
        for (const limit of [1, 4, 12]) {
          const query = `kind=teaching&direction=${direction}&depth=${depth}&limit=${limit}`;
          const { total } = await game.get(`characters/n0/lineage?${query}`);
          const sizes = (await readDotGraph(game, 'n0', query)).boxes.map((box) =>
            Number(/^and (\d+) more$/.exec(box ?? '')?.[1] ?? 1),
          );
          expect([query, sizes.reduce((a, b) => a + b) - 1]).toEqual([query, total]);
        }
  });

  it('leaves out, and counts, the links of a tangle', async () => {
    const game = await service.admin.newCampaign();
    const names = Array.from({ length: 10 }, (_, n) => `n${n}`);
    await game.addCharacters(...names.map((name, n) => ({ name, teachers: names.slice(0, n) })));
    expect((await readDotGraph(game, 'n9', 'kind=teaching')).lines).toHaveLength(9 + 30);
    expect(await draw(game, 'n9', 'kind=teaching')).toContain(
      '6 of the links between them left out',
    );
  });
});

it('draws a campaign with secrets as its twin without them', async () => {
  const [plain, secret] = [await createCampaign(), await createCampaign()];
  await secret.addCharacters({ name: 'Methos', visibility: 'storyteller' });
  for (const game of [plain, secret]) await game.addCharacters('Kronos', 'Silas');
  await behead(plain, ['kronos', 'silas', '1200']);
  await behead(
    secret,
    ['kronos', 'silas', '1200'],
    ['connor', 'methos', '1700'],
    ['connor', 'kronos', '1800', { visibility: 'watchers' }],
  );
  const player = await secret.withRole('player');
  for (const slug of ['connor', 'kronos'])
    for (const query of FORMATS.flatMap((one) => [`format=${one}`, `format=${one}&limit=1`])) {
      const expected = await draw(plain, slug, query);
      expect(await draw(secret, slug, `${query}&as=public`)).toBe(expected);
      expect(await draw(player, slug, `${query}&as=watchers`)).toBe(expected);
    }
  expect((await readDotGraph(secret, 'connor', 'limit=1&as=watchers')).lines).toEqual([
    'Connor > Kronos 1800',
    'Kronos > Silas 1200',
    'Connor > and 4 more',
  ]);
  expect((await secret.send('GET', 'characters/methos/lineage/picture?as=public')).status).toBe(
    404,
  );
});

it('keeps a name as text in every format', async () => {
  const game = await service.admin.newCampaign();
  await game.addCharacters({ name: '<b>"`\\N &lt; %% direction TB\uffff', slug: 'odd' });
  const svg = await draw(game, 'odd');
  expect(svg).toContain('<title>&lt;b&gt;&quot;`\\N &amp;lt; %% direction TB\ufffd</title>');
  expect(await draw(game, 'odd', 'format=mermaid')).toContain(
    'p0("#60;b#62;#34;#96;#92;N #38;lt#59; #37;#37; direction#32;TB#65533;")',
  );
  expect(await draw(game, 'odd', 'format=dot')).toContain(
    'label="<b>\\"`\\\\N &amp;lt; %% direction TB\ufffd"',
  );
});
