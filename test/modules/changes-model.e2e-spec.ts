import fc from 'fast-check';
import type { Client, Json } from '../support/client.js';
import { sample } from '../support/sample.js';
import { useService } from '../support/service.js';

const service = useService();

const SECTIONS = ['characters', 'places', 'deeds', 'chronicles', 'entries', 'reports', 'duels'];
const LEVELS = ['public', 'public', 'watchers', 'storyteller'];
const DATES = ['1500', '1500-06', '1542', '1542-03-04', '1700', 'c. 1700', 'unknown', undefined];

/** Every record that the reader sees, by its id. */
async function readAllRecords(reader: Client): Promise<Record<string, Json>> {
  const archive = await reader.get('export');
  const records = [archive.campaign, ...SECTIONS.flatMap((section) => archive[section])];
  return Object.fromEntries(records.map((record) => [record.id, record]));
}

const PATHS: Record<string, string> = {
  character: 'characters',
  place: 'places',
  chronicle: 'chronicles',
  entry: 'entries',
  report: 'reports',
  duel: 'duels',
};

/** Keeps a copy of a campaign, and reads a record again only when the change feed lists it. */
class FeedReplica {
  readonly records: Record<string, Json> = {};
  private cursor = '';

  constructor(readonly reader: Client) {}

  async poll(limit: number) {
    const { items, nextCursor } = await this.reader.get(`changes?limit=${limit}${this.cursor}`);
    this.cursor = `&after=${nextCursor}`;
    for (const { type, id, op } of items) {
      if (op === 'upsert') await this.fetch(type, id);
      else delete this.records[id];
    }
    return items.length;
  }

  async fetch(type: string, id: string) {
    const path = type === 'campaign' ? '' : `${PATHS[type] ?? 'deeds'}/${id}`;
    const { status, body } = await this.reader.send('GET', path);
    expect([200, 404]).toContain(status);
    // A merged character's id leads to the survivor.
    if (status === 200 && body.id === id) this.records[id] = body;
    else delete this.records[id];
  }

  async catchUp() {
    while ((await this.poll(100)) === 100);
  }
}

/** Returns a function that makes a random write, which the service may refuse. */
function createRandomWriter(game: Client, seed: number, add: object) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 20_000 });
  const pick = <Item>(items: readonly Item[]) => items[numbers.pop()! % items.length]!;
  const maybe = <Value>(value: Value) => pick([value, undefined, undefined]);
  const made: Record<string, string[]> = {};
  const any = (kind: string) => pick(made[kind] ?? [crypto.randomUUID()]);
  const [who, level, date] = [() => any('characters'), () => pick(LEVELS), () => pick(DATES)];
  const name = () => `Name ${numbers.pop()}`;
  const send = async (method: string, path: string, body?: object, ...kinds: string[]) => {
    const reply = await game.send(method, path, body);
    expect([path, reply.status]).not.toEqual([path, 500]);
    if (reply.status >= 300) return false;
    for (const kind of kinds) (made[kind] ??= []).push(reply.body.id);
    return true;
  };
  const post = (path: string, body: object, ...kinds: string[]) =>
    send('POST', path, body, ...kinds);
  const patch = (kind: string, ...bodies: object[]) =>
    send('PATCH', `${kind}/${any(kind)}`, pick(bodies));
  const deedFields = () => ({
    date: date(),
    place: maybe(any('places')),
    after: maybe(made.deeds && any('deeds')),
  });
  const kill = () => ({
    victim: who(),
    victor: who(),
    ...deedFields(),
    visibility: level(),
    victorVisibility: maybe(level()),
  });
  const renamed = () => [
    { name: name() },
    { slug: `slug-${numbers.pop()}` },
    { visibility: level() },
  ];

  const born = () =>
    post(
      'characters',
      {
        name: name(),
        born: pick(['1400', '1500-03', undefined]),
        teachers: maybe(made.characters && [who()]),
      },
      'characters',
    );
  const place = () => post('places', { name: name(), visibility: level() }, 'places');
  const behead = () =>
    post(
      'beheadings',
      { ...kill(), bystanders: maybe([who()]), seed: name() },
      'deeds',
      'beheadings',
    );
  const chronicle = () =>
    post(
      'chronicles',
      { title: name(), subject: who(), watchers: [who()], visibility: level() },
      'chronicles',
    );
  const entry = () =>
    post(
      `chronicles/${any('chronicles')}/entries`,
      { title: name(), body: 'Seen.', author: who(), mentions: [who()], visibility: level() },
      'entries',
    );
  const report = () => post('reports', kill(), 'reports');
  const duel = async () => {
    const combatants = [who(), who()];
    const opening = { combatants, date: date(), place: maybe(any('places')), seed: name() };
    if (!(await post('duels', { ...opening, visibility: level() }, 'duels'))) return false;
    const moves = `duels/${made.duels!.at(-1)}/moves`;
    await post(moves, { character: combatants[1], move: 'wound' });
    const { body } = await game.send('POST', moves, {
      character: combatants[0],
      move: pick(['behead', 'next-round']),
    });
    for (const kind of body.beheading ? ['deeds', 'beheadings'] : [])
      (made[kind] ??= []).push(body.beheading.id);
    for (const id of body.adjustments ?? []) (made.deeds ??= []).push(id);
    return true;
  };
  const recast = () =>
    patch(
      'characters',
      ...renamed(),
      { visibility: level() },
      { publicKind: pick(['mortal', null]) },
      { born: pick(['1450', '1542-02']) },
      { teachers: [who()] },
    );
  const amend = () =>
    patch(
      'beheadings',
      { victor: who() },
      { victim: who() },
      { date: date() },
      { visibility: level() },
      { victorVisibility: level() },
    );
  const ofEntry = async (method: string, body?: object) => {
    const id = any('entries');
    const { chronicle } = (await game.send('GET', `entries/${id}`)).body;
    return send(method, `chronicles/${chronicle?.id}/entries/${id}`, body);
  };
  const writes = [
    ...[born, place, behead, behead, behead, behead, chronicle, entry, report, duel],
    ...[recast, recast, recast, recast, amend, amend, amend],
    () =>
      post(
        `characters/${who()}/death`,
        { ...deedFields(), killer: who(), override: true, seed: name() },
        'deeds',
      ),
    () => post(`characters/${who()}/first-death`, { ...deedFields(), seed: name() }, 'deeds'),
    () =>
      post(
        `characters/${who()}/adjustments`,
        { reason: 'Study', add, date: date(), seed: name() },
        'deeds',
      ),
    () =>
      post(
        `characters/${who()}/actions`,
        { type: 'wound', details: { levels: 1 }, date: date(), seed: name() },
        'deeds',
      ),
    () => post('gathering', { date: '1400' }, 'deeds'),
    () => post('prize', { claimant: who(), date: '1990' }, 'deeds'),
    () => post(`characters/${who()}/merge`, { into: who() }),
    () => post(`reports/${any('reports')}/${pick(['confirm', 'confirm', 'reject'])}`, {}),
    () => patch('places', ...renamed()),
    () => patch('chronicles', { title: name() }, { visibility: level() }),
    () => patch('reports', { victor: who() }, { visibility: level() }),
    () => ofEntry('PATCH', { visibility: level() }),
    () => ofEntry('DELETE'),
    () => send('DELETE', `deeds/${any('deeds')}`),
    () =>
      send(
        'PATCH',
        '',
        pick([{ openSheets: pick([true, true, false]) }, { present: pick(['2000', '2500']) }]),
      ),
    (kind = pick(['characters', 'places', 'chronicles', 'reports'])) =>
      send('DELETE', `${kind}/${any(kind)}`),
  ];
  const opening = [
    ...Array<typeof born>(10).fill(born),
    place,
    place,
    chronicle,
    chronicle,
    entry,
    entry,
    report,
    duel,
    duel,
    duel,
    behead,
    behead,
  ];
  /** Changes a character, and undoes the change once `meanwhile` is done. */
  const changeAndUndo = async (meanwhile: (id: string) => Promise<unknown>) => {
    const [id, change] = [who(), pick([{ name: name() }, { visibility: 'storyteller' }])];
    const { body: was } = await game.send('GET', `characters/${id}`);
    if (!(await send('PATCH', `characters/${id}`, change))) return;
    await meanwhile(id);
    await send('PATCH', `characters/${id}`, { name: was.name, visibility: was.visibility });
  };
  return { opening, who, flicker: changeAndUndo, write: () => pick(writes)() };
}

const ROUNDS = 12;

const CAMPAIGNS = [
  ['narrative', 1, { essence: 2 }],
  ['quickened', 2, { quickening: 1 }],
] as const;

it.each(sample('changes model', CAMPAIGNS))(
  'keeps a copy of a %s campaign equal to a fresh read, for each role (seed %i)',
  async (ruleset, seed, add) => {
    const game = await service.admin.newCampaign({
      ruleset,
      public: true,
      openSheets: true,
      present: '2000',
    });
    const { opening, who, flicker, write } = createRandomWriter(game, seed, add);
    for (const step of opening) await step();
    const readers = [
      game,
      await game.withRole('watcher'),
      await game.withRole('player', [who()]),
      game.as(),
    ];
    const mirrors = readers.map((reader) => new FeedReplica(reader));
    for (const mirror of mirrors) await mirror.catchUp();

    let stored = 0;
    for (let round = 0; round < ROUNDS; round += 1) {
      const writing = Promise.all([write(), write(), write(), write()]);
      const reading = Promise.all(mirrors.map((mirror) => mirror.poll(2)));
      const flickering = reading.then(() =>
        flicker((id) => Promise.all(mirrors.map((mirror) => mirror.fetch('character', id)))),
      );
      await Promise.all([writing, flickering]);
      stored += (await writing).filter(Boolean).length;

      for (const [role, mirror] of mirrors.entries()) {
        const fresh = await readAllRecords(mirror.reader);
        await mirror.catchUp();
        expect([round, role, mirror.records]).toEqual([round, role, fresh]);
      }
    }
    expect(stored).toBeGreaterThan(ROUNDS);
  },
);
