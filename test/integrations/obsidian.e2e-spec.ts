import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { splitNote } from '../../src/integrations/obsidian/front-matter.js';
import { VaultFolder } from '../../src/integrations/obsidian/sync/vault-folder.js';
import { VaultTarget } from '../../src/integrations/obsidian/sync/vault-target.js';
import type { Client } from '../support/client.js';
import { useCommand } from '../support/command.js';
import { drawImage } from '../support/images.js';
import { ADMIN_KEY, useService } from '../support/service.js';
import { unzipTexts } from '../support/zip.js';

const service = useService();
const { quickening, newFolder } = useCommand();
let api: Client;
let vault: string;
beforeEach(async () => {
  api = await service.admin.newCampaign({ name: 'Index' });
  vault = join(newFolder(), 'vault');
});

async function download() {
  const url = `${api.origin}/v1/campaigns/${api.campaign}/export?format=obsidian&as=public`;
  const reply = await fetch(url, { headers: { authorization: `Bearer ${ADMIN_KEY}` } });
  expect(reply.headers.get('content-type')).toBe('application/zip');
  return Buffer.from(await reply.arrayBuffer());
}

function start(...flags: string[]) {
  const settings = { QUICKENING_URL: api.origin, QUICKENING_KEY: ADMIN_KEY };
  return quickening(
    ['sync obsidian', vault, '--campaign', api.campaign, ...flags].join(' '),
    settings,
  );
}

async function sync(...flags: string[]) {
  const run = start(...flags);
  return { code: await run.ended, output: run.stdout + run.stderr };
}

const read = (path: string) => fs.readFileSync(join(vault, path), 'utf8');
const add = (path: string, text: string | Uint8Array) => {
  fs.mkdirSync(dirname(join(vault, path)), { recursive: true });
  fs.appendFileSync(join(vault, path), text);
};
const edit = (path: string, from: string | RegExp, to: string) =>
  fs.writeFileSync(join(vault, path), read(path).replace(from, to));
const files = () =>
  (fs.readdirSync(vault, { recursive: true }) as string[])
    .filter((path) => !fs.lstatSync(join(vault, path)).isDirectory())
    .sort();
const unpack = async () =>
  (await unzipTexts(await download())).forEach(([path, text]) => add(path, text));
const rename = (slug: string, name: string) => api.patch(`characters/${slug}`, { name });

it('zips a vault whose every link leads to its note, and which a sync leaves as it is', async () => {
  const names = [
    'Kane',
    'Kane',
    'KANE',
    'a/b',
    'a\\b',
    '../up',
    '.hidden',
    'CON',
    'nul.txt',
    'Index (campaign)',
  ];
  names.push(
    '[[x]]|y#z^',
    'dot.',
    'a: "b"',
    '?',
    'é',
    'e\u0301',
    '剣'.repeat(200),
    '%%',
    'x.md',
    'x',
  );
  names.push('<!-- quickening:end -->');
  await api.addCharacters(
    { name: 'Connor', aliases: ['yes', '- x: #y'] },
    { name: 'Hush', visibility: 'watchers' },
  );
  await api.post('places', { name: 'Kane' });
  for (const [at, name] of names.entries()) {
    await api.addCharacters({ name, slug: `foe-${at}`, teachers: ['connor', 'hush'] });
    await api.post('beheadings', { victim: `foe-${at}`, victor: 'connor', place: 'kane' });
  }
  expect((await download()).equals(await download())).toBe(true);
  await unpack();

  const notes = files();
  // The three extra notes are for Connor, the place and the index.
  expect(new Set(notes.map((path) => path.normalize().toLowerCase())).size).toBe(names.length + 3);
  for (const path of notes) {
    expect(path).not.toMatch(/[/\\?<>:*|"[\]#^]|^\.|^(con|nul)\./i);
    expect(Buffer.byteLength(path)).toBeLessThan(240);
    expect(read(path)).not.toMatch(/hush/i);
  }
  const linksIn = (path: string) => {
    const { yaml, body } = splitNote(read(path));
    // Obsidian treats a property as a link only if its whole value is a link.
    const values = Object.values(parse(yaml))
      .flat()
      .filter((one) => /^\[\[.*\]\]$/.test(String(one)));
    const links = [body, ...values].join('\n').matchAll(/(?<!\\)\[\[([^\]|]+?)(?:\\?\||\]\])/g);
    return [...links].map(([, title]) => `${title}.md`);
  };
  expect(notes.flatMap(linksIn).filter((path) => !notes.includes(path))).toEqual([]);
  expect(new Set(linksIn('Connor.md')).size).toBeGreaterThan(names.length);
  expect(parse(splitNote(read('Connor.md')).yaml).aliases).toEqual(['yes', '- x: #y']);

  const stamps = () => files().map((path) => fs.statSync(join(vault, path)).ctimeMs);
  const before = stamps();
  expect(await sync()).toEqual({
    code: 0,
    output: expect.stringContaining(`${notes.length} unchanged`),
  });
  expect(stamps()).toEqual(before);
});

it("follows renames and takes down secrets, and people's own text survives", async () => {
  await api.addCharacters(
    'Kane',
    'Kell',
    'Mcleod',
    'Slan',
    'Adam',
    'Methos',
    'Kronos',
    'Silas',
    'Ann',
    'Bea',
  );
  await unpack();
  for (const name of ['Kane', 'Kell', 'Slan', 'Kronos', 'Ann', 'Bea'])
    add(`${name}.md`, `On ${name}\n`);
  add('Foes/Other.md', 'Other');
  add('Benjamin.md', 'On Benjamin\n');
  add('Richie.md', 'On Richie\n');
  add('.obsidian/Methos.md', read('Methos.md'));
  const settings = read('.obsidian/Methos.md');
  fs.renameSync(join(vault, 'Slan.md'), join(vault, 'Foes/Slan.md'));
  const renames = {
    kane: 'Kell',
    kell: 'Kane',
    mcleod: 'McLeod',
    slan: 'Quince',
    adam: 'Benjamin',
    ann: 'BEA',
    bea: 'ANN',
  };
  for (const [slug, name] of Object.entries(renames)) await rename(slug, name);
  for (const slug of ['methos', 'kronos'])
    await api.patch(`characters/${slug}`, { visibility: 'watchers' });
  await api.addCharacters('Richie');

  expect((await sync()).code).toBe(0);
  const titles =
    '.obsidian/Methos,ANN,BEA,Benjamin,Foes/Other,Foes/Quince,Index (campaign),Kane,Kell,Kronos,McLeod,Richie,Silas';
  expect(files()).toEqual(titles.split(',').map((title) => `${title}.md`));
  const homes = {
    Kane: 'Kell',
    Kell: 'Kane',
    Slan: 'Foes/Quince',
    Ann: 'BEA',
    Bea: 'ANN',
    Benjamin: 'Benjamin',
    Richie: 'Richie',
  };
  for (const [about, title] of Object.entries(homes)) {
    expect(read(`${title}.md`)).toContain(`On ${about}\n`);
    expect(read(`${title}.md`).match(/quickening:begin/g)).toHaveLength(1);
  }
  expect(read('Kell.md')).toContain((await api.get('characters/kane')).id);
  expect(['Kronos.md', 'Foes/Other.md', '.obsidian/Methos.md'].map(read)).toEqual([
    'On Kronos\n',
    'Other',
    settings,
  ]);
  expect((await sync()).output).toContain('0 created, 0 updated, 0 moved, 0 taken down');
});

it.each([
  ['this release', (note: string) => note],
  [
    'release 0.1.0',
    (note: string) =>
      note
        .replace(/<!-- quickening:checksums.*\n/, '')
        .replace(/ (name|type|slug|kind|status|origin)\/\w+/g, ' $1/all'),
  ],
])("keeps people's edits inside notes of %s, and takes down the rest", async (_, asWritten) => {
  const cast = ['Ann', 'Bea', 'Cy', 'Dov', 'Eli', 'Fay'];
  await api.addCharacters(
    ...cast.map((name) => ({ name, origin: 'Kent', biography: `Secret of ${name}. More.` })),
  );
  await unpack();
  for (const path of files()) fs.writeFileSync(join(vault, path), asWritten(read(path)));
  for (const name of cast.slice(0, -1)) edit(`${name}.md`, 'More.', `On ${name}. More.`);
  edit('Ann.md', 'origin: "Kent"', 'origin: Fife');
  edit('Cy.md', /<!-- quickening:end.*/, '');
  edit('Index (campaign).md', '<!-- quickening:end', 'On all.\n$&');
  await rename('ann', 'Anna');
  for (const slug of ['bea', 'cy', 'fay'])
    await api.patch(`characters/${slug}`, { visibility: 'storyteller' });
  await api.delete('characters/dov');
  await api.post('characters/eli/merge', { into: 'ann' });

  const { code, output } = await sync();
  expect(code).toBe(0);
  for (const kept of ['the edits in Anna.md', 'properties of Anna.md: origin', 'Kept Bea.md'])
    expect(output).toContain(kept);
  expect(read('Anna.md')).toMatch(/^---\nname: "Anna".*origin: Fife.*quickening:end.*On Ann\.\n$/s);
  expect(['Bea.md', 'Cy.md'].map(read)).toEqual(['On Bea.\n', 'On Cy.\n']);
  for (const name of ['Dov', 'Eli']) expect(read(`${name}.md`)).toContain(`On ${name}.`);
  expect(files()).not.toContain('Fay.md');
  expect(read('Index (campaign).md')).toMatch(/quickening:end.*On all\./s);
  expect(read('Index (campaign).md')).not.toMatch(/Bea|Cy|Fay/);
  expect((await sync()).output).toMatch(/^0 created, 0 updated, 0 moved, 0 taken down.*\n$/);
});

it('keeps what is saved between its reading and its writing of a note', async () => {
  const folder = new VaultFolder(vault);
  const context = { campaign: 'c', signal: new AbortController().signal, warn: () => {} };
  const target = new VaultTarget(folder, context);
  const page = { type: 'character', id: '1', slug: 'ann', title: 'Ann', text: 'Tall' };
  const note = { path: 'Ann.md', text: '' };
  const saveAfterNextRead = (text: string) =>
    jest.spyOn(folder, 'read').mockImplementationOnce(async (path) => {
      const before = await new VaultFolder(vault).read(path);
      add(path, text);
      return before;
    });
  saveAfterNextRead('First');
  await target.create(page);
  expect(read('Ann.md')).toMatch(/^First\n.*Tall/s);
  edit('Ann.md', 'First', '');
  saveAfterNextRead('Second');
  await target.takeDown({ record: 'character:1', title: 'Ann', note });
  expect(read('Ann.md')).toBe('Second\n');
});

it('makes its folder except in a dry run, and skips a note that it cannot safely write', async () => {
  await api.addCharacters('Kane', 'Kell', 'Slan', 'Silas');
  expect((await sync('--dry-run')).output).toContain('5 created');
  expect(fs.existsSync(vault)).toBe(false);
  expect((await sync()).code).toBe(0);

  const outside = join(newFolder(), 'outside.md');
  fs.renameSync(join(vault, 'Kane.md'), outside);
  fs.symlinkSync(outside, join(vault, 'Kane.md'));
  fs.writeFileSync(join(vault, 'Kell.md'), read('Kell.md').replace('quickening:end', ''));
  add('Slan.md', Uint8Array.of(0xe9));
  for (const slug of ['kane', 'kell', 'slan', 'silas'])
    await api.patch(`characters/${slug}`, { biography: 'Tall' });
  const { code, output } = await sync();
  expect(code).not.toBe(0);
  for (const cause of [/Kane.*link/, /Kell.*damaged/, /Slan.*UTF-8/]) expect(output).toMatch(cause);
  expect(files().filter((path) => read(path).includes('Tall'))).toEqual(['Silas.md']);
});

it('adds, replaces and removes portraits, and leaves a file that a person changed', async () => {
  await api.addCharacters('Ann', 'Bea', 'Cy');
  const paint = async (slug: string, side: number) =>
    api.put(`characters/${slug}/portrait`, await drawImage('png', side));
  const portraitOf = (name: string) => `Portraits/${/!\[\[(.+)\|/.exec(read(`${name}.md`))?.[1]}`;
  const images = () => files().filter((path) => path.endsWith('.png'));
  for (const [at, slug] of ['ann', 'bea', 'cy'].entries()) await paint(slug, 10 + at);
  add('Portraits/Ann.png', 'Mine');
  expect((await sync()).output).toContain('Created the portrait of Ann');
  const [ann, bea, cy] = ['Ann', 'Bea', 'Cy'].map(portraitOf);
  expect(images()).toEqual(['Portraits/Ann.png', ann, bea, cy].sort());
  expect(await unzipTexts(await download())).toContainEqual([ann, expect.stringContaining('PNG')]);

  add(cy!, 'A moustache');
  await paint('ann', 20);
  for (const slug of ['bea', 'cy'])
    await api.patch(`characters/${slug}`, { visibility: 'watchers' });
  expect(await sync()).toEqual({
    code: 4,
    output: expect.stringContaining('Someone has changed this portrait'),
  });
  expect(images()).toEqual(['Portraits/Ann.png', portraitOf('Ann'), cy].sort());
  expect(portraitOf('Ann')).not.toBe(ann);
  expect(read('Portraits/Ann.png')).toBe('Mine');
});

it("gives only the Storyteller's vault their secrets, and shares properties with people", async () => {
  await api.patch('', { secretFields: ['Weakness'], openSheets: true });
  const odd = { 'a/b+c <!-- -->': 1, '100%': 2, constructor: 3, '7': 4, true: 5 };
  await api.addCharacters({
    name: 'Kane',
    biography: 'Tall. %%A spy.%%',
    storytellerNotes: 'Unspoken',
    tags: ['Season 1', '1994'],
    fields: {
      Weakness: 'Vanity',
      Episode: 3,
      Recurring: false,
      Status: 'Guest',
      Actor: 'Mario',
      ...odd,
    },
  });
  await api.post('story-events', { title: 'Freed', date: '1994', people: ['kane'] });
  await api.post('characters/kane/diary', { title: 'Buried', body: 'Dark.' });
  add('Kane.md', '---\nActor: Mine\ntags:\n  - todo\n---\n');
  const properties = () => parse(splitNote(read('Kane.md')).yaml);

  expect((await sync('--as storyteller')).code).toBe(0);
  expect(read('Kane.md')).toMatch(
    /Tall\. %%A spy\.%%.*Vanity.*Unspoken.*## Sheet\n.*## Diary\n\n### Buried/s,
  );
  expect(properties()).toMatchObject({
    status: 'Alive',
    'field-Status': 'Guest',
    Actor: 'Mine',
    Episode: 3,
    Recurring: false,
    Weakness: 'Vanity',
    tags: ['Season-1', '_1994', 'todo'],
  });
  expect((await sync('--as storyteller')).output).toMatch(/^0 created, 0 updated.*3 unchanged/);

  await api.patch('characters/kane', {
    tags: [],
    fields: Object.fromEntries(Object.keys(odd).map((name) => [name, null])),
  });
  expect((await sync()).output).not.toContain('Kept');
  expect(read('Kane.md')).not.toMatch(
    /spy|Vanity|Weakness|Unspoken|Sheet|Buried|100|constructor|a\/b/,
  );
  expect(properties().tags).toEqual(['todo']);
});

it('updates what release 0.1.0 wrote otherwise, with no conflict', async () => {
  await api.addCharacters({ name: 'Angus', kind: 'mortal', born: '1500' });
  await api.post('places', {
    name: 'Glen',
    latitude: 56.5,
    description: 'Home of [[Angus|him]]. %%Watched.%%',
  });
  await unpack();
  for (const path of ['Angus.md', 'Glen.md']) {
    edit(path, /<!-- quickening:checksums.*\n/, '');
    edit(path, / (name|type|slug|holy-ground|latitude|kind|born|status)\/\w+/g, ' $1/all');
  }
  edit('Angus.md', /Presumed dead/g, 'Alive');
  edit('Glen.md', '[[Angus|him]].', String.raw`\[\[Angus&#124;him\]\]. \%\%Watched.\%\%`);
  edit('Glen.md', 'holy-ground: false\nlatitude: 56.5', 'holy-ground: "No"\nlatitude: "56.5"');
  expect(read('Glen.md')).toContain('"56.5"');

  expect((await sync()).output).toMatch(/^(Updated .*\n){2}0 created, 2 updated.*\n$/);
  expect(read('Glen.md')).not.toContain('Watched');
  expect(read('Glen.md')).toContain('holy-ground: false\nlatitude: 56.5\n');
});

it('follows a kill, a rename and a hiding with --watch, and keeps what people add meanwhile', async () => {
  await api.addCharacters('Connor', 'Kurgan', 'Methos');
  const run = start('--watch');
  await run.waitForOutput(/(Watching)/);
  add('Connor.md', '\nMy own note.\n');

  await api.post('beheadings', { victim: 'kurgan', victor: 'connor', date: '1985' });
  await run.waitForOutput(/(Updated Connor)/);
  expect(read('Connor.md')).toContain('[[Kurgan]]');

  await rename('connor', 'Nash');
  await run.waitForOutput(/Moved Connor → Nash.*(Updated Kurgan)/s);
  expect(read('Kurgan.md')).toContain('[[Nash]]');
  expect(read('Nash.md')).toContain('My own note.');

  await api.post('relationships', { character: 'connor', type: 'enemy', other: 'kurgan' });
  await run.waitForOutput(/(?=.*Updated Nash)Moved Connor.*Updated Kurgan.*(Updated Kurgan)/s);
  expect(read('Nash.md')).toContain('Enemy of [[Kurgan]]');
  expect(read('Kurgan.md')).toContain('Enemy of [[Nash]]');

  await api.patch('characters/methos', { visibility: 'watchers' });
  await run.waitForOutput(/(Took down Methos)/);
  expect(files()).toEqual(['Index (campaign).md', 'Kurgan.md', 'Nash.md']);
  expect(run.stdout).not.toContain('Updated Methos');
  expect(run.stderr).toBe('');
});
