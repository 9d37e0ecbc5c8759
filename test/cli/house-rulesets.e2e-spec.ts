import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { Client } from '../support/client.js';
import { useCommand } from '../support/command.js';
import { ADMIN_KEY } from '../support/service.js';

const { quickening, newFolder, newDatabase } = useCommand();

function save(folder: string, name: string, code: string) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

/** A folder whose `require` finds other copies of quickening and zod than the service has loaded. */
async function folderWithCopies() {
  const folder = newFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('node_modules/zod'), join(folder, 'node_modules/zod'));
  const outfile = join(folder, 'node_modules/quickening/index.js');
  await build({ entryPoints: ['dist/src/index.js'], bundle: true, format: 'cjs', outfile });
  return folder;
}

const VARIANTS = `
  const { Refusal, rulesets } = require('quickening');
  const { z } = require('zod');
  const { gathering, narrative } = rulesets;
  const refuse = () => { throw new Refusal('invalid-action', 'Not today.'); };
  const ancestor = z.strictObject({ name: z.string(), get parents() { return z.array(ancestor); } });
  const sheet = z.strictObject({
    ancestors: z.array(ancestor),
    essence: z.int(),
    clan: z.strictObject({ name: z.string(), motto: z.string() }).describe('Kin.'),
    mark: z.union([z.int(), z.string()]),
    scars: z.record(z.string(), z.tuple([z.int(), z.string()])),
  }).meta({ id: 'Clansman' });
  const create = ({ clan }) => ({ essence: 1, ancestors: [], clan: { name: '', motto: 'Hold', ...clan }, mark: 'none', scars: { neck: [1, 'old'] } });
  module.exports = {
    ours: { ...gathering, id: 'our-gathering' },
    odd: { ...narrative, id: 'odd', sheet, create, actions: { rest: { rule: 'O1', summary: '', input: z.strictObject({}), perform: refuse } } },
  };`;

/** A ruleset that refuses every duel, with the name of the thread that it runs on. */
const namingItsThread = (id: string) => `
  import { isMainThread } from 'node:worker_threads';
  import { Refusal, rulesets } from 'quickening';
  const formOf = () => { throw new Refusal('invalid-action', isMainThread ? 'main' : 'worker'); };
  const swordplay = Object.create(rulesets.gathering.swordplay, { formOf: { value: formOf } });
  export default { ...rulesets.gathering, id: '${id}', swordplay };`;

it('serves house rulesets from an ES module and from CommonJS, as it does the built-in ones', async () => {
  const guide = readFileSync('docs/programmers/house-rules.md', 'utf8');
  const example = save(newFolder(), 'house.mjs', /```js\n(.*?)```/s.exec(guide)![1]!);
  const variants = relative('.', save(await folderWithCopies(), 'variants.cjs', VARIANTS));
  const settings = { ...(await newDatabase()), ADMIN_KEY };
  const [kept, gone] = ['kept', 'gone'].map((id) =>
    save(newFolder(), 'a.mjs', namingItsThread(id)),
  );
  const flags = [kept, gone, example, variants].map((file) => `--ruleset ${file}`);
  const service = quickening(`serve ${flags.join(' ')}`, settings);
  const admin = new Client(await service.origin(), ADMIN_KEY);

  const { items } = await admin.get('/v1/rulesets');
  expect(items.slice(-6)).toMatchObject(
    ['palladium', 'kept', 'gone', 'house', 'our-gathering', 'odd'].map((id) => ({ id })),
  );

  expect((await admin.get('/openapi.json')).components.schemas).toHaveProperty('HouseFlareAction');

  const house = await admin.newCampaign({ ruleset: 'house' });
  await house.addCharacters('Connor', 'Kane');
  await house.post('beheadings', { victor: 'connor', victim: 'kane', rolls: { surge: [4] } });
  await house.post('characters/connor/actions', { type: 'flare', points: 2 });
  expect((await house.get('characters/connor')).sheet).toEqual({ spark: 8 });

  const ours = await admin.newCampaign({ ruleset: 'our-gathering' });
  await ours.addCharacters('Connor', 'Kane');
  expect(await ours.get('odds?a=connor&b=kane&trials=10')).toMatchObject({ trials: 10 });
  const duel = await ours.post('duels', { combatants: ['connor', 'kane'], seed: 'ours' });
  expect(await ours.post(`duels/${duel.id}/resolve`, {})).toMatchObject({ status: 'ended' });

  rmSync(gone!);
  for (const [ruleset, detail] of Object.entries({ kept: 'worker', gone: 'main' })) {
    const game = await admin.newCampaign({ ruleset });
    await game.addCharacters('Connor', 'Kane');
    expect((await game.send('GET', 'game/odds')).body).toMatchObject({ status: 422, detail });
  }

  const odd = await admin.newCampaign({ ruleset: 'odd' });
  await odd.post('characters', { name: 'Connor', sheet: { clan: { name: 'MacLeod' } } });
  const refused = await odd.send('POST', 'characters/connor/actions', { type: 'rest' });
  expect(refused.body).toMatchObject({ code: 'invalid-action', detail: 'Not today.' });
  const query = `{ character(campaign: "${odd.campaign}", id: "connor") {
    typedSheet { ... on OddSheet { clan { name motto } mark scars { name value } } } } }`;
  expect((await admin.post('/graphql', { query })).data.character.typedSheet).toEqual({
    clan: { name: 'MacLeod', motto: 'Hold' },
    mark: 'none',
    scars: [{ name: 'neck', value: [1, 'old'] }],
  });
  expect(service.stderr).toBe('');
});

it('finds the rulesets among the exports of a file, or says why it cannot', async () => {
  const folder = newFolder();
  const files = Object.entries({
    'both.mjs':
      "export const a = { id: 'a', sheet: {} }, sword = { id: 'katana' }; export default a;",
    'list.mjs': "export default [{ id: 'a', sheet: {} }, { id: 'b', sheet: {} }];",
    'whole.cjs': "module.exports = { id: 'a', sheet: {} };",
    'compiled.cjs': "exports.__esModule = true; exports.default = { id: 'a', sheet: {} };",
    'empty.mjs': 'export const answer = 42;',
    'broken.mjs': 'export default {',
    'needy.mjs': "import './tables.js';",
  }).map(([name, code]) => save(folder, name, code));
  // Loading a file adds a hook to the process, so it is not done in Jest's.
  const script = `
    import { loadRulesetFiles } from './dist/src/modules/rulesets/load-ruleset-files.js';
    for (const file of ${JSON.stringify([...files, join(folder, 'absent.mjs')])})
      console.log(await loadRulesetFiles([file]).then((all) => all.map(({ id }) => id).join(), (error) => error.message));`;

  const { stdout } = await promisify(execFile)(process.execPath, [
    '--input-type=module',
    '-e',
    script,
  ]);

  expect(stdout.trim().split('\n')).toEqual([
    ...['a', 'a,b', 'a', 'a'],
    expect.stringMatching(/empty.mjs cannot be used: It exports no ruleset/),
    expect.stringMatching(/broken.mjs cannot be used: SyntaxError: Unexpected end of input/),
    expect.stringMatching(/needy.mjs cannot be used: .*Cannot find module .*tables.js/),
    `The ruleset file ${join(folder, 'absent.mjs')} cannot be used: There is no such file.`,
  ]);
});
