import type { Client, Json } from '../client.js';
import { tellDuels } from './secret-duels.js';

export interface Telling {
  /** False for the twin in which no secret was ever entered. */
  secrets: boolean;
  /** `hidden` is the lowest level that the reader cannot see, and `seen` the highest visible. */
  hidden: 'watchers' | 'storyteller';
  seen: 'public' | 'watchers';
  /** The `add` of an adjustment that is valid in the ruleset. */
  add: object;
}

/** Matches every hidden name and text. */
export const MARK = /methos|lair|hush/i;

/** Fills a twin campaign, with every kind of secret or with none. Returns ids for paths. */
export async function tell(game: Client, { secrets, hidden: visibility, seen, add }: Telling) {
  const only = <Value extends object>(value: Value) => (secrets ? value : ({} as Value));
  const also = <Item>(...items: Item[]) => (secrets ? items : []);
  const secretly = async (path: string, body: object): Promise<Json> =>
    secrets ? game.post(path, body) : { id: crypto.randomUUID() };
  const kill = (victim: string, date: string, more: object) =>
    game.post('beheadings', { victim, date, seed: victim, ...more });
  const fooled = seen === 'public';

  await secretly('places', { name: 'Lair', visibility });
  await game.post('places', { name: 'Paris', ...only({ storytellerNotes: 'Hush.' }) });
  await secretly('characters', { name: 'Methos', born: '1100', tags: ['old'], visibility });
  await secretly('characters', { name: 'Hush', kind: 'mortal', visibility });
  await game.cast('Ramirez', 'Kurgan', 'Fasil', 'Kane', 'Fitz', 'Kalas', 'Nakano');
  await game.cast({ name: 'Dawson', kind: 'mortal', affiliation: 'Watchers' });
  await game.cast({
    name: 'Connor',
    born: '1518',
    tags: ['old'],
    aliases: [...also({ name: 'Hush Connor', visibility }), 'Russell Nash'],
    teachers: [...also<unknown>('methos', { character: 'nakano', visibility }), 'ramirez'],
    ...only({ storytellerNotes: 'Hush: he wins.' }),
  });
  await game.post('characters/connor/first-death', {
    date: '1536',
    seed: 'first',
    ...only({ place: 'lair' }),
  });
  // Watchers see through a disguise, so for them it is no secret.
  for (const name of ['Adam', 'Tessa']) {
    const immortal = { name, publicKind: 'mortal', sheetDate: '1000' };
    await game.cast(secrets || !fooled ? immortal : { name, kind: 'mortal' });
  }
  if (secrets || !fooled)
    await game.post('characters/adam/first-death', { date: '1200', seed: 'a' });
  await secretly('characters', { name: 'Hush Twin', visibility, teachers: ['kurgan'] });
  await secretly('characters/hush-twin/merge', { into: 'kurgan' });

  await secretly('characters/methos/adjustments', { reason: 'Hush', add, date: '1300' });
  const flashback = { victim: 'nakano', victor: 'kurgan', date: '1542-06-07', visibility };
  const hiddenKill = await secretly('beheadings', flashback);
  const byHidden = (victor: object) => (secrets ? victor : { victorUnknown: true });
  const unsigned = await kill(
    'fitz',
    '1600',
    byHidden({ victor: 'kalas', partners: ['kane'], victorVisibility: visibility, notes: 'Hush' }),
  );
  const byMethos = await kill('fasil', 'unknown', byHidden({ victor: 'methos' }));
  const deathOfHidden = await secretly('beheadings', {
    victim: 'methos',
    victor: 'kurgan',
    date: '1700-03',
  });
  await kill('tessa', '1800', { victor: 'connor' });
  await kill('kalas', '1900', { victor: 'adam' });
  await kill('ramirez', '1542', {
    victor: 'kurgan',
    place: 'paris',
    ...only({ after: hiddenKill.id }),
  });
  await game.post('gathering', { date: '1985', seed: 'gathering' });
  const finale = await kill('kurgan', '1985', {
    victor: 'connor',
    bystanders: [...also('hush'), 'dawson'],
    ...only({ place: 'lair' }),
  });
  await game.post('characters/connor/adjustments', {
    reason: 'Study',
    add,
    date: '1986',
    seed: 'study',
  });

  const watchers = [...also<unknown>('hush', { character: 'adam', visibility }), 'dawson'];
  await secretly('chronicles', { title: 'Methos', subject: 'methos', watchers: ['dawson'] });
  await secretly('chronicles', { title: 'Hush', subject: 'connor', visibility });
  await game.post('chronicles', { title: 'Highlander', subject: 'connor', watchers });
  const entries = 'chronicles/highlander/entries';
  const secretEntry = { title: 'Hush, Connor', body: 'Hush.', date: '1540', mentions: ['connor'] };
  const hiddenEntry = await secretly(entries, { ...secretEntry, visibility });
  await secretly('chronicles/methos/entries', { ...secretEntry, visibility: 'public' });
  await secretly('chronicles/hush/entries', { ...secretEntry, visibility: 'public' });
  const open = { title: 'Connor lives', body: 'He rose.', date: '1536', visibility: seen };
  const people = { mentions: [...also('methos'), 'kurgan'], ...only({ author: 'hush' }) };
  const entry = await game.post(entries, {
    ...open,
    ...people,
    ...only({ body: 'Hush.', visibility }),
  });
  if (secrets) await game.patch(`${entries}/${entry.id}`, open);
  await game.post(entries, { ...open, title: 'Connor wins', date: '1985', author: 'dawson' });

  const hiddenReport = await secretly('reports', { victim: 'kane', victor: 'connor', visibility });
  await secretly('reports', { victim: 'methos', victor: 'connor', visibility: 'public' });
  await game.post('reports', {
    victim: 'kane',
    visibility: seen,
    ...byHidden({ victor: 'methos' }),
  });
  await game.post('reports', {
    victim: 'kane',
    visibility: seen,
    ...byHidden({ victor: 'connor', victorVisibility: visibility }),
  });
  await game.cast('Slan');
  const report = await game.post('reports', {
    victim: 'slan',
    victor: 'kane',
    date: '1990',
    visibility: seen,
    ...only({ place: 'lair', author: 'hush' }),
  });
  await secretly(`reports/${report.id}/confirm`, { visibility });

  const duel = await tellDuels(game, { secrets, visibility, fooled });

  const deeds = [finale, unsigned, byMethos, hiddenKill, deathOfHidden].map(
    ({ id }) => id as string,
  );
  return {
    campaign: [game.campaign],
    character: [
      'connor',
      'kurgan',
      'methos',
      'adam',
      'tessa',
      'nakano',
      'fitz',
      'kalas',
      'dawson',
      'hush-twin',
    ],
    place: ['paris', 'lair'],
    beheading: deeds,
    deed: deeds,
    chronicle: ['highlander', 'methos', 'hush'],
    entry: [entry.id, hiddenEntry.id],
    report: [report.id, hiddenReport.id],
    duel,
    key: [crypto.randomUUID()],
    webhook: [crypto.randomUUID()],
    delivery: [crypto.randomUUID()],
    ruleset: ['narrative'],
  } as Record<string, string[]>;
}
