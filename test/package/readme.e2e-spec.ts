import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { Client, type Json } from '../support/client.js';
import { useCommand } from '../support/command.js';

const README_ORIGIN = 'http://127.0.0.1:3000';

const { quickening, newDatabase } = useCommand();

/** Runs the README's curl block against `origin`, and gives each reply. */
async function followReadme(origin: string, key: string): Promise<Json[]> {
  const blocks = [...readFileSync('README.md', 'utf8').matchAll(/```sh\n(.*?)```/gs)];
  const script = blocks.map(([, code]) => code!).find((code) => code.includes('curl'))!;
  expect(script.match(/https?:\/\/[^/]+/g)).toEqual([README_ORIGIN]);

  const linePerReply = 'curl() { command curl "$@" && echo; }';
  const { stdout } = await promisify(execFile)(
    'bash',
    ['-euc', `${linePerReply}\n${script.replace(README_ORIGIN, origin)}`],
    { env: { PATH: process.env.PATH, KEY: key } },
  );
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const depthsIn = ({ items }: Json) =>
  Object.fromEntries(items.map(({ character, depth }: Json) => [character.slug, depth]));

const CARRIED = { fasil: 1, kurgan: 1, ramirez: 2, kastagir: 2, vazilek: 2, kim: 2 };

test("the README's requests work on the demo, which a second start leaves as it is", async () => {
  const database = await newDatabase();
  const first = quickening('serve --demo', database);
  const origin = await first.origin();

  const [kim, beheading, lineage] = await followReadme(origin, await first.demoKey());

  expect(kim).toMatchObject({ slug: 'kim', status: 'alive' });
  expect(beheading).toMatchObject({
    receiver: { slug: 'kurgan' },
    rejudged: [{ changes: [{ character: { slug: 'connor' }, before: 6, after: 7 }] }],
  });
  expect(depthsIn(lineage)).toEqual(CARRIED);
  const { prize } = await new Client(origin, undefined, 'demo').get('game');
  expect(prize).toMatchObject({ claimant: { slug: 'connor' }, disputed: false });
  const printedLink = await first.waitForOutput(/(http\S+\/connor)\n/);
  expect(await (await fetch(printedLink)).text()).toContain('<title>Connor MacLeod');
  expect(await first.stop('SIGINT')).toBe(0);

  const second = quickening('serve --demo', database);
  const demo = new Client(await second.origin(), await second.demoKey(), 'demo');

  expect((await demo.as(await first.adminKey()).get('/v1/campaigns')).total).toBe(2);
  expect((await demo.get('beheadings')).total).toBe(6);
  expect(depthsIn(await demo.get('characters/connor/lineage'))).toEqual(CARRIED);
  expect(await demo.get('verify')).toMatchObject({ ok: true, differences: [] });
  expect(first.stderr + second.stderr).toBe('');
});
