import { parseArgs } from 'node:util';
import createClient, { type Client } from 'openapi-fetch';
import type { components, paths } from './api.js';

type Schemas = components['schemas'];

const { values } = parseArgs({
  options: {
    url: { type: 'string', default: process.env.QUICKENING_URL ?? 'http://127.0.0.1:3000' },
  },
});

const clientFor = (key?: string): Client<paths> =>
  createClient<paths>({ baseUrl: values.url, headers: { Authorization: `Bearer ${key}` } });

function dataOf<Data>({ data, error }: { data?: Data; error?: { detail: string } }): Data {
  if (!data) throw new Error(error?.detail);
  return data;
}

/** A deed's `kind` tells the compiler which fields it has. */
function describeDeed(deed: Schemas['Deed']): string {
  switch (deed.kind) {
    case 'beheading':
      return `${deed.victor?.name} beheads ${deed.victim?.name}`;
    case 'action':
      return `${deed.character?.name} acts: ${deed.type}`;
    default:
      return deed.kind;
  }
}

/** A field that only one ruleset has tells the compiler whose sheet it is. */
function quickenedSheetOf({ name, sheet }: Schemas['Character']): Schemas['QuickenedSheet'] {
  if (sheet && 'memory' in sheet) return sheet;
  throw new Error(`${name} has no sheet of this ruleset that the key may read.`);
}

// The demo has no statistics, so this works on a fork of it that does.
const options: Schemas['QuickenedOptions'] = { hedgeMagic: false };
const fork = dataOf(
  await clientFor(process.env.QUICKENING_KEY).POST('/v1/campaigns/{campaign}/fork', {
    params: { path: { campaign: 'demo' } },
    body: { name: 'The demo, with sheets', ruleset: 'quickened', options },
  }),
);
const client = clientFor(fork.key);
const params = { path: { campaign: fork.id, character: 'connor' } };

const stated: Schemas['QuickenedSheetInput'] = { attributes: { wits: 4 }, memory: 9 };
const duncan = dataOf(
  await client.POST('/v1/campaigns/{campaign}/characters', {
    params,
    body: { name: 'Duncan MacLeod', sheet: stated },
  }),
);
const { attributes, memory } = quickenedSheetOf(duncan);
console.log(`${duncan.name} has Wits ${attributes.wits} and Memory ${memory}`);

const connor = dataOf(
  await client.PATCH('/v1/campaigns/{campaign}/characters/{character}', {
    params,
    body: { sheet: { abilities: { history: 5, brawl: null } } },
  }),
);
console.log(`${connor.name} has History ${quickenedSheetOf(connor).abilities.history}`);

const action = dataOf(
  await client.POST('/v1/campaigns/{campaign}/characters/{character}/actions', {
    params,
    body: { type: 'gain-experience', points: 3, notes: 'For the night at Silvercup.' },
  }),
);
const { items } = dataOf(
  await client.GET('/v1/campaigns/{campaign}/deeds', {
    params: { path: params.path, query: { character: 'kurgan', sort: '-date', limit: 1 } },
  }),
);
for (const deed of [...items, action]) console.log(describeDeed(deed));

await client.DELETE('/v1/campaigns/{campaign}', {
  params: { path: params.path, query: { erase: true } },
});

export const REFUSED_BY_THE_COMPILER: [Schemas['ActionInput'], Schemas['CharacterInput']] = [
  // @ts-expect-error `points` is a number.
  { type: 'gain-experience', points: 'three' },
  // @ts-expect-error No ruleset's sheet has this field.
  { name: 'Duncan MacLeod', sheet: { memroy: 9 } },
];
