import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { useCommand } from '../support/command.js';

const { quickening, newDatabase } = useCommand();

it("follows Connor's lineage in the demo through its pages", async () => {
  const demo = quickening('serve --demo', await newDatabase());
  const url = await demo.origin();
  await demo.demoKey();

  const args = `run --silent example -- --url ${url} --limit 2`.split(' ');
  const { stdout } = await promisify(execFile)('npm', args);

  expect(stdout.match(/^\d\. .*/gm)?.sort()).toEqual([
    '1. Iman Fasil, through Connor MacLeod (1985)',
    '1. The Kurgan, through Connor MacLeod (1985)',
    expect.stringMatching(/^2\. .*Ram.rez, through The Kurgan \(1542\)$/),
    '2. Osta Vazilek, through The Kurgan (1985)',
    '2. Sunda Kastagir, through The Kurgan (1985)',
  ]);
});
