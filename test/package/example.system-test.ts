import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { useCommand } from '../support/command.js';

const { quickening, newDatabase } = useCommand();

it('runs the example clients on the demo', async () => {
  const demo = quickening('serve --demo', await newDatabase());
  const url = await demo.origin();
  const env = { ...process.env, QUICKENING_KEY: await demo.demoKey() };

  const args = `run --silent example -- --url ${url} --limit 2`.split(' ');
  const { stdout } = await promisify(execFile)('npm', args);

  expect(stdout.match(/^\d\. .*/gm)?.sort()).toEqual([
    '1. Iman Fasil, through Connor MacLeod (1985)',
    '1. The Kurgan, through Connor MacLeod (1985)',
    expect.stringMatching(/^2\. .*Ram.rez, through The Kurgan \(1542\)$/),
    '2. Osta Vazilek, through The Kurgan (1985)',
    '2. Sunda Kastagir, through The Kurgan (1985)',
  ]);

  const sheets = `run --silent example:sheets -- --url ${url}`.split(' ');
  expect((await promisify(execFile)('npm', sheets, { env })).stdout.trim().split('\n')).toEqual([
    'Duncan MacLeod has Wits 4 and Memory 9',
    'Connor MacLeod has History 5',
    'Connor MacLeod beheads The Kurgan',
    'Connor MacLeod acts: gain-experience',
  ]);

  const apollo = `run --silent example:apollo -- --url ${url}`.split(' ');
  expect((await promisify(execFile)('npm', apollo, { env })).stdout.trim().split('\n')).toEqual([
    'Had he killed Vazilek: Connor MacLeod has taken 3 heads',
    'In 1600: Connor MacLeod has taken 0 heads',
    'Today: Connor MacLeod has taken 2 heads',
  ]);
});
