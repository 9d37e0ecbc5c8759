import type { StoredEvent } from '../event.js';
import { inferHeaders } from './infer-headers.js';

type Event = [type: string, data?: object];
/** The events that release 0.1.0 added at one time, and the milliseconds since those before. */
type Append = [pause: number, ...events: Event[]];

const deed = (verb: string, kind: string, facts: object = {}, place?: string): Event => [
  `deed.${verb}`,
  { deed: { place, facts: { kind, character: 'kane', ...facts } } },
];
const kane = (verb: string): Event => [`character.${verb}`, { id: 'kane' }];
const place = (id: string): Event => ['place.created', { id }];
const entry = (verb: string, ...names: string[]): Event => [
  `entry.${verb}`,
  { id: 'entry', mentions: names.map((character) => ({ character })) },
];
const exchange = (ending: object | null): Event => [
  'duel.exchanged',
  { standing: { bout: { ending } } },
];
const BEHEADING = deed('recorded', 'beheading');

function toLog(appends: Append[]): StoredEvent[] {
  let [time, sequence] = [0, 0];
  return appends.flatMap(([pause, ...events]) => {
    const recordedAt = new Date((time += pause));
    const envelope = { campaignId: 'old', version: 2, author: 'admin', recordedAt };
    return events.map(([type, data = {}]) => ({ ...envelope, sequence: ++sequence, type, data }));
  });
}

// prettier-ignore
it.each<[string, number[], Append[]]>([
  ['a slow import, and the next write', [1, 4], [[0, kane('created')], [60_000, deed('recorded', 'birth'), BEHEADING], [1, BEHEADING]]],
  ['an edit of a birth', [1], [[0, kane('updated')], [5, ['deed.moved'], deed('amended', 'birth')]]],
  ['an edit of a First Death', [1], [[0, kane('updated')], [5, deed('amended', 'first-death')]]],
  ['an edit, and a First Death much later', [1, 2], [[0, kane('updated')], [5000, deed('recorded', 'first-death')]]],
  ['a new character, and their First Death', [1, 3], [[0, kane('created')], [2, deed('recorded', 'birth')], [2, deed('recorded', 'first-death')]]],
  ['a place, and a beheading there', [1, 2], [[0, place('a')], [5, deed('recorded', 'beheading', {}, 'a')]]],
  ['an import at new places', [1], [[0, place('a'), place('b')], [5, deed('recorded', 'beheading', {}, 'a'), deed('recorded', 'beheading', {}, 'b')]]],
  ['a deletion that changes an entry', [1, 2], [[0, entry('created', 'kane')], [5, entry('updated')], [5, deed('retracted', 'birth')], [5, kane('deleted')]]],
  ['an edit of an entry, and a deletion', [1, 2, 3], [[0, entry('created')], [5, entry('updated')], [5, deed('retracted', 'birth')], [5, kane('deleted')]]],
  ['an edit, a merge and an edit', [1, 2, 7], [[0, kane('updated')], [5, deed('retracted', 'birth'), deed('amended', 'birth')], [5, ['report.updated']], [5, kane('deleted'), kane('updated')], [5, kane('updated')]]],
  ['a last blow, and a beheading', [1, 4], [[0, exchange({})], [5, BEHEADING], [5, ['duel.ended']], [5, BEHEADING]]],
  ['a move, and a beheading', [1, 2], [[0, exchange(null)], [5, BEHEADING]]],
  ['a stalemate', [1], [[0, exchange(null)], [5, deed('recorded', 'adjustment', { fought: true })], [5, ['duel.ended']]]],
  ['a report, and its confirmation', [1, 2], [[0, ['report.filed']], [5, BEHEADING], [0, ['report.confirmed']]]],
])('finds where each write starts in %s', async (_name, starts, appends) => {
  const batches = toLog(appends).map((event) => [event]);

  expect([...(await inferHeaders(batches)).keys()]).toEqual(starts);
});

it('stops at the first event that has a header', async () => {
  const [old, later, next] = toLog([
    [0, place('a')],
    [5, place('b')],
    [5, place('c')],
  ]);
  const revision = {
    id: 'new',
    author: { name: 'Joe', role: 'watcher', actingFor: null },
    cause: null,
  } as const;

  expect([...(await inferHeaders([[old!, { ...later!, revision }], [next!]])).keys()]).toEqual([1]);
});
