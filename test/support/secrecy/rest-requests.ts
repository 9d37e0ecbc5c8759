import type { Json } from '../client.js';
import { parameterNames, buildUrl, type Operation } from '../operations.js';
import { FIELD_FILTERS } from './secret-fields.js';

const GROUPINGS = ['century', 'decade', 'place', 'group', 'tag', 'field.Episode', 'field.Weakness'];

/** Every way to count each list, now and on an earlier date. */
const STATS_QUERIES = Object.entries({
  beheadings: ['victor'],
  characters: ['kind', 'status', 'cause', 'killer'],
  deaths: ['cause', 'killer'],
  'story-events': ['type', 'character'],
}).flatMap(([of, own]) =>
  [...own, ...GROUPINGS].flatMap((by) => [
    { of, by },
    { of, by, asOf: '1542-03' },
  ]),
);

type Ids = Record<string, string[]>;

// March 1542 is within the span of a deed that a hidden deed moves past it.
const DATES = ['1250', '1542-03', '1542', '1701', '1985'];

/** Values for each parameter that is not an enum or a flag. A missing parameter fails the test. */
function parameterSamples(ids: Ids): Ids {
  const { character = [] } = ids;
  return {
    ...ids,
    ...Object.fromEntries(
      ['victor', 'victim', 'subject', 'watcher', 'author', 'a', 'b', 'met', 'ids'].map((name) => [
        name,
        [...character, 'hush'],
      ]),
    ),
    record: character,
    actingFor: ['any'],
    other: character,
    with: ids.campaign ?? [],
    show: character,
    relatedTo: character,
    outlivedBy: character,
    parent: ids.place ?? [],
    within: ids.place ?? [],
    // view-as.e2e-spec.ts holds each reply with `as` equal to one without.
    as: [],
    asOf: DATES,
    during: DATES,
    bornFrom: DATES,
    bornTo: DATES,
    cause: ['beheading', 'poison', 'hush'],
    killer: [...character, 'hush-poisoner'],
    type: ['meeting', 'hush', 'child'],
    from: DATES,
    to: DATES,
    q: ['connor', 'methos', 'hush', 'lair', 'kurgan'],
    tag: ['old'],
    by: ['victor'],
    pool: ['essence'],
    limit: ['1'],
    cursor: [],
    token: [],
    after: ['0'],
    depth: ['1'],
    trials: ['10'],
    seed: ['any'],
    encoding: ['utf-8'],
  };
}

/** Builds URLs that try every id and parameter in turn, in the same order for both twins. */
export function buildUrls(operation: Operation, ids: Ids): string[] {
  const samples = {
    ...parameterSamples(ids),
    ...(operation.id === 'listChanges' && { after: ['now', '0'] }),
    ...(operation.id === 'getPath' && { from: ids.character, to: ids.character }),
  };
  const valuesOf = (name: string): string[] => {
    const { schema } = operation.spec.parameters.find((one: Json) => one.name === name);
    const values =
      schema.enum ?? (schema.type === 'boolean' ? ['true', 'false'] : samples[name as 'from']);
    if (!values) throw new Error(`There is nothing to try for ${name} in ${operation.id}.`);
    return values;
  };
  const inPath = parameterNames(operation, 'path');
  const first = Object.fromEntries(inPath.map((name) => [name, valuesOf(name)[0]!]));
  const paths = inPath.flatMap((name) =>
    valuesOf(name).map((value) => ({ ...first, [name]: value })),
  );
  if (operation.writes) {
    // A write without a dry run is stored, but changes both twins in the same way.
    const query = parameterNames(operation, 'query').includes('dryRun') ? { dryRun: true } : {};
    return [...new Set(paths.map((path) => buildUrl(operation, path, query)))];
  }
  const queries = parameterNames(operation, 'query').flatMap((name): object[] =>
    name === 'field' ? FIELD_FILTERS : valuesOf(name).map((value) => ({ [name]: value })),
  );
  const choices = queries.filter(
    (query) => !('asOf' in query || 'sort' in query || 'limit' in query),
  );
  // A simulation would otherwise draw its own seed, and take seconds.
  const always = {
    ...(operation.id === 'getOdds' && { a: ids.character?.[0], b: ids.character?.[1] }),
    ...(parameterNames(operation, 'query').includes('trials') && { seed: 'any', trials: 10 }),
  };
  const toUrl = (path: typeof first, query = {}) =>
    buildUrl(operation, path, { ...always, ...query });
  return [
    ...new Set([
      toUrl(first),
      ...(operation.id === 'listStats' ? STATS_QUERIES : []).map((query) => toUrl(first, query)),
      ...queries.map((query) => toUrl(first, query)),
      ...paths.flatMap((path) => [{}, ...choices].map((query) => toUrl(path, query))),
    ]),
  ];
}

const UUID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const TIMESTAMP = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g;
const CURSOR = /(?<=[cC]ursor": ?")[^"]+/g;
/** A page's checksums cover the campaign's slug. The text that they cover is compared itself. */
const PAGE_CHECKSUM = /(?<= slug\/)[\da-f]{8}|(?<=quickening:checksums \S+ \S+ )[\da-f]+/g;
const OPAQUE = /("(?:etag|cacheKey|checksum|sha256)": ?)".+"|(?<=<sha1>)\w+|\bqs_[\w-]+/g;

/** Masks what differs between any two campaigns: slug, ids, checksums, times, and all of a cursor but its length. */
export function createNormaliser(campaign: string) {
  const numbers = new Map<string, number>();
  const numbered = (id: string) => `#${numbers.get(id) ?? numbers.set(id, numbers.size).get(id)}`;
  return (reply: unknown) =>
    (typeof reply === 'string' ? reply : JSON.stringify(reply, null, 1))
      .replaceAll(campaign, 'twin')
      .replace(CURSOR, (cursor) => `${cursor.length} characters`)
      .replace(PAGE_CHECKSUM, (digits) => `${digits.length} digits`)
      .replace(OPAQUE, '$1"opaque"')
      .replace(UUID, numbered)
      .replace(TIMESTAMP, 'then');
}
