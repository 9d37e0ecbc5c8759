import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSchema, findBreakingChanges } from 'graphql';
import type { Json } from '../support/client.js';
import { INTENDED_BREAKS } from './intended-breaks.js';
import { ReleaseFixtures } from './release.js';
import { findRestBreakingChanges } from './rest-breaks.js';
import { listPublicSurface } from './surface.js';

// CI checks that openapi/ is what the service serves.
const OPENAPI = 'openapi/openapi.json';

/** Every break must be listed, and every listed one must occur. */
function expectOnlyIntended(breaks: string[], intended: RegExp[] = []) {
  expect(breaks.filter((found) => !intended.some((listed) => listed.test(found)))).toEqual([]);
  expect(intended.filter((listed) => !breaks.some((found) => listed.test(found)))).toEqual([]);
}

describe.each(ReleaseFixtures.all())('compatibility with release $version:', (release) => {
  test('REST', () => {
    const breaks = findRestBreakingChanges(release.pathOf('openapi.json'), OPENAPI);
    expectOnlyIntended(breaks, INTENDED_BREAKS[release.version]?.rest);
  });

  test('GraphQL', () => {
    const now = buildSchema(readFileSync('openapi/schema.graphql', 'utf8'));
    const breaks = findBreakingChanges(buildSchema(release.read('schema.graphql')), now);
    const descriptions = breaks.map(({ description }) => description);
    expectOnlyIntended(descriptions, INTENDED_BREAKS[release.version]?.graphql);
  });

  test("settings, commands, exports, migrations and the embedded database's files", async () => {
    const now = await listPublicSurface();
    const promised = release.read('surface.txt').trim().split('\n');
    expect(promised.filter((line) => !now.includes(line))).toEqual([]);
  });
});

// Redocly's `diff` is experimental, and passes everything if it finds no rules.
test('the check of REST tells what breaks a client from what does not', () => {
  const document: Json = JSON.parse(readFileSync(OPENAPI, 'utf8'));
  const { paths, components } = document;
  const { Place, PlaceInput, KeyInput, Key } = components.schemas;
  const text = { type: 'string' };

  paths['/new'] = paths['/health'];
  Place.properties.motto = PlaceInput.properties.motto = text;
  Key.properties.role.enum.push('bard');

  delete paths['/health'];
  const places = paths['/v1/campaigns/{campaign}/places'].get;
  places.parameters = places.parameters.filter(({ name }: Json) => name !== 'q');
  places.parameters.find(({ name }: Json) => name === 'sort').schema.enum.pop();
  places.parameters.push({ name: 'era', in: 'query', required: true, schema: text });
  delete Place.properties.tags;
  PlaceInput.properties.owner = text;
  PlaceInput.required.push('owner');
  KeyInput.properties.role.enum = ['storyteller', 'watcher'];

  const folder = mkdtempSync(join(tmpdir(), 'quickening-'));
  try {
    writeFileSync(join(folder, 'openapi.json'), JSON.stringify(document));
    expect(findRestBreakingChanges(OPENAPI, join(folder, 'openapi.json')).sort()).toEqual([
      "Enum of `role` lost values: 'player'.",
      'Path `/health` was removed.',
      'Properties of `PlaceInput` became required: `owner`.',
      'Property `tags` of `Place` was removed.',
      '`era` of /v1/campaigns/{campaign}/places became required.',
      '`q` of /v1/campaigns/{campaign}/places was removed.',
      '`sort` of /v1/campaigns/{campaign}/places takes fewer values.',
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
