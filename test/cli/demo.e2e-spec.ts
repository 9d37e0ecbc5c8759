import { readFileSync } from 'node:fs';
import { loadDemo } from '../../src/cli/demo/load-demo.js';
import { Client, type Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let demo: Client;

beforeAll(async () => {
  demo = new Client(service.admin.origin, await loadDemo(service.app), 'demo');
});

/** Sends the first request under this heading of the guide. */
async function ask(question: string): Promise<Json[]> {
  const [, section] = readFileSync('docs/storytellers/questions.md', 'utf8').split(
    `## ${question}`,
  );
  return (await demo.get(/get '(.+)'/.exec(section!)![1]!)).items;
}

it.each([
  [
    'Who was in New York in 1985?',
    ['connor', 'kurgan', 'fasil', 'kastagir', 'brenda', 'rachel', 'marlowe'],
  ],
  ['Whom has Connor outlived?', ['ramirez', 'kurgan', 'fasil', 'kastagir', 'heather']],
])('answers as the guide says: %s', async (question, slugs) => {
  expect((await ask(question)).map(({ slug }) => slug)).toEqual(slugs);
});

it('has the heads and the first meeting that the guide says', async () => {
  expect(await ask('Who took the most heads')).toMatchObject([
    { key: 'connor', count: 2 },
    { key: 'kurgan', count: 2 },
  ]);
  expect(await ask('When did Connor and Kastagir')).toMatchObject([{ date: { label: '1783' } }]);
});

it.each([
  'deaths?cause=old age',
  'story-events',
  'relationships',
  'groups',
  'places?parent=scotland',
])('has some %s', async (list) => {
  expect((await demo.get(list)).total).toBeGreaterThan(0);
});
