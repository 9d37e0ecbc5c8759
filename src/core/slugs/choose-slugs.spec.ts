import { VISIBILITIES, type Visibility } from '../../domain/visibility.js';
import { chooseSlugs } from './choose-slugs.js';
import { keepSlugs, needsSlug, toSlugChange, type TitledRecord } from './slug-change.js';
import { SlugIndex } from './slug-index.js';
import { audiencesOf, isSeenBy, slugsFor } from './slugs-by-audience.js';

type Fields = Partial<Pick<TitledRecord, 'visibility' | 'aliases'>> & {
  name?: string;
  slug?: string;
};
type Write = [id: string, fields: Fields];

const HIDDEN = { visibility: 'storyteller' } as const;
const WATCHED = { visibility: 'watchers' } as const;
const PUBLIC = { visibility: 'public' } as const;
const [KANE, ULRIC, MASKED] = [{ name: 'Kane' }, { name: 'Ulric' }, { name: 'Masked Man' }];
const alias = (name: string, visibility: Visibility) => ({ aliases: [{ name, visibility }] });

/** Gives the slugs of the last record written, as `guests' | Watchers' | the Storyteller's`. */
function slugsAfter(writes: Write[]) {
  const records = new Map<string, TitledRecord>();
  for (const [id, { slug, ...fields }] of writes) {
    const index = new SlugIndex('character');
    for (const record of records.values())
      for (const audience of audiencesOf(record.visibility))
        for (const held of slugsFor(audience, record)) index.add(audience, held, record.id);
    const before = records.get(id);
    const blank = { id, name: '', slug: '', slugsByAudience: null, ...PUBLIC, knownTo: [] };
    const change = toSlugChange({ ...blank, ...before, ...fields }, before, slug);
    records.set(id, slug || needsSlug(change) ? chooseSlugs(change, index) : keepSlugs(change));
  }
  const last = records.get(writes.at(-1)![0])!;
  return VISIBILITIES.map((audience) =>
    isSeenBy(audience, last.visibility) ? slugsFor(audience, last).join(' ') : '-',
  ).join(' | ');
}

// prettier-ignore
it.each<[string, Write[], string]>([
  ['renamed and revealed at once', [['a', { ...ULRIC, ...HIDDEN }], ['a', { ...MASKED, ...PUBLIC }]],
    'masked-man | masked-man | masked-man ulric'],
  ['renamed, hidden and revealed', [['a', ULRIC], ['a', MASKED], ['a', HIDDEN], ['a', PUBLIC]],
    'ulric | ulric | ulric'],
  ['hidden, renamed and revealed', [['a', ULRIC], ['a', HIDDEN], ['a', MASKED], ['a', PUBLIC]],
    'masked-man | masked-man | masked-man ulric'],
  ['renamed as it is hidden', [['a', ULRIC], ['a', { ...MASKED, ...HIDDEN }], ['a', PUBLIC]],
    'masked-man | masked-man | masked-man ulric'],
  ['hidden in two steps and revealed in two',
    [['a', { ...KANE, slug: 'x' }], ['a', WATCHED], ['a', HIDDEN], ['a', WATCHED], ['a', PUBLIC]], 'x | x | x'],
  ['whose slug was taken while it was hidden',
    [['a', { ...KANE, slug: 'ulric' }], ['a', HIDDEN], ['b', ULRIC], ['a', PUBLIC]], 'kane | kane | kane ulric'],
  ['that comes back with its number, although a lower one is free',
    [['a', KANE], ['b', KANE], ['a', HIDDEN], ['b', HIDDEN], ['b', PUBLIC]], 'kane-2 | kane-2 | kane-2'],
  ['given another slug while hidden', [['a', { ...KANE, slug: 'x' }], ['a', { ...HIDDEN, slug: 'y' }], ['a', PUBLIC]],
    'kane | kane | kane y'],
  ['whose slug became a hidden alias while it was hidden',
    [['a', { ...KANE, slug: 'ulric' }], ['a', HIDDEN], ['a', alias('Ulric', 'storyteller')], ['a', PUBLIC]],
    'kane | kane | kane ulric'],
  ['given back its former slug', [['a', { ...KANE, slug: 'x', ...HIDDEN }], ['a', PUBLIC], ['a', { slug: 'x' }]],
    'x | x | x'],
  ['revealed to Watchers, and then under a third name',
    [['a', { ...ULRIC, ...HIDDEN }], ['a', { ...KANE, ...WATCHED }], ['a', { ...MASKED, ...PUBLIC }]],
    'masked-man | masked-man kane | masked-man ulric kane'],
  ['renamed while visible', [['a', ULRIC], ['a', MASKED]], 'ulric | ulric | ulric'],
  ['revealed with a stated slug', [['a', { ...ULRIC, ...HIDDEN }], ['a', { ...PUBLIC, slug: 'x' }]],
    'x | x | x ulric'],
  ['given another slug', [['a', ULRIC], ['a', { slug: 'x' }]], 'x | x | x'],
  ['revealed with a slug that is in the name',
    [['a', { name: 'The Kurgán', slug: 'kurgan', ...HIDDEN }], ['a', PUBLIC]], 'kurgan | kurgan | kurgan'],
  ['revealed with a slug that is only part of a word',
    [['a', { name: 'Mask', ...HIDDEN }], ['a', { ...MASKED, ...PUBLIC }]],
    'masked-man | masked-man | masked-man mask'],
  ['made beside a hidden namesake', [['a', { ...KANE, ...HIDDEN }], ['b', KANE]], 'kane | kane | kane-2'],
  ['made beside a namesake at each level',
    [['a', { ...KANE, ...HIDDEN }], ['b', { ...KANE, ...WATCHED }], ['c', KANE]], 'kane | kane-2 | kane-3'],
  ['made beside a namesake who was hidden since', [['a', KANE], ['a', HIDDEN], ['b', KANE]],
    'kane | kane | kane-2'],
  ['the second public namesake', [['a', KANE], ['b', { ...KANE, ...HIDDEN }], ['c', KANE]],
    'kane-2 | kane-2 | kane-3'],
  ['the second hidden namesake, revealed',
    [['a', { ...KANE, ...HIDDEN }], ['b', { ...KANE, ...HIDDEN }], ['b', PUBLIC]], 'kane | kane | kane-2'],
  ['revealed after a namesake', [['a', { ...KANE, ...HIDDEN }], ['b', KANE], ['a', PUBLIC]],
    'kane-2 | kane-2 | kane'],
  ['made with the former name of another',
    [['a', { ...ULRIC, ...HIDDEN }], ['a', { ...MASKED, ...PUBLIC }], ['b', ULRIC]], 'ulric | ulric | ulric-2'],
  ['whose old name becomes a hidden alias', [['a', ULRIC], ['a', { ...MASKED, ...alias('Ulric', 'watchers') }]],
    'masked-man | masked-man ulric | masked-man ulric'],
  ['whose old name becomes a public alias', [['a', ULRIC], ['a', { ...MASKED, ...alias('Ulric', 'public') }]],
    'ulric | ulric | ulric'],
  ['with a hidden alias that shares the name', [['a', KANE], ['a', alias('Kane the Red', 'storyteller')]],
    'kane | kane | kane'],
])('chooses the slugs of a record %s', (_case, writes, expected) => {
  expect(slugsAfter(writes)).toBe(expected);
});
