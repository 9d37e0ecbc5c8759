import { parseArgs } from 'node:util';
import createClient from 'openapi-fetch';
import type { components, paths } from './api.js';

type LineageEntry = components['schemas']['LineageEntry'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    url: { type: 'string', default: process.env.QUICKENING_URL ?? 'http://127.0.0.1:3000' },
    limit: { type: 'string', default: '50' },
  },
});
const [campaign = 'demo', character = 'connor'] = positionals;
const key = process.env.QUICKENING_KEY;

const client = createClient<paths>({
  baseUrl: values.url,
  headers: key ? { Authorization: `Bearer ${key}` } : {},
});

/** Everyone whom the character carries, nearest first, fetched a page at a time. */
async function* lineage(): AsyncGenerator<LineageEntry> {
  let cursor: string | undefined;
  do {
    const { data, error } = await client.GET(
      '/v1/campaigns/{campaign}/characters/{character}/lineage',
      { params: { path: { campaign, character }, query: { limit: Number(values.limit), cursor } } },
    );
    if (!data) throw new Error(error.detail);
    yield* data.items;
    cursor = data.nextCursor ?? undefined;
  } while (cursor);
}

try {
  for await (const { depth, character: carried, via, date } of lineage()) {
    const through = via.map(({ name }) => name).join(' and ');
    console.log(`${depth}. ${carried.name}, through ${through} (${date?.label ?? 'undated'})`);
  }
} catch (error) {
  console.error(`The lineage could not be read from ${values.url}: ${(error as Error).message}`);
  process.exitCode = 1;
}
