import { BEGINNING } from '../../../domain/dates/point.js';
import { isJsonObject, type JsonObject } from '../../../domain/json/json-object.js';

type Fill = (data: JsonObject, verb?: string) => JsonObject;

const NO_ANNOTATIONS = { tags: [], sources: [], fields: {}, externalIds: {} };
const SLUGS = { slugsByAudience: null, entryByAudience: null };

const KNOWN_TO = { knownTo: [] };

/** Fills `knownTo` in a record, and in each item of these lists of it. */
function withKnownTo(data: JsonObject, ...lists: string[]): JsonObject {
  return { ...KNOWN_TO, ...fillItems(data, KNOWN_TO, ...lists) };
}

/** Fills `values` in each item of these lists of a record. */
function fillItems(data: JsonObject, values: JsonObject, ...lists: string[]): JsonObject {
  const filled = lists.flatMap((name) => {
    const items = data[name];
    // An archive's events are upgraded before they are checked, so a list may be anything.
    if (!Array.isArray(items)) return [];
    return [[name, items.map((item) => ({ ...values, ...(item as JsonObject) }))] as const];
  });
  return { ...data, ...Object.fromEntries(filled) };
}

/** Fills `knownTo` and `kindVisibility`, in the events that hold a `visibility`. */
function fillSecrecy(subject: string, data: JsonObject): JsonObject {
  if (subject === 'deed' && data.deed)
    return { ...data, deed: withKnownTo(data.deed as JsonObject) };
  if (!('visibility' in data)) return data;
  const filled = withKnownTo(data, 'aliases', 'teachers', 'mergedFrom', 'watchers', 'mentions');
  return subject === 'character' ? { kindVisibility: 'watchers', ...filled } : filled;
}

/** Says who fights a duel, and who broke each Rule: any fighter on holy ground, or whoever joined. */
function withDuelTerms(data: JsonObject): JsonObject {
  const { standing } = data;
  if (!isJsonObject(standing) || !Array.isArray(standing.breaches)) return data;
  const fighters = Object.keys(standing.conditions ?? {});
  const breaches = (standing.breaches as (JsonObject | null)[]).map((breach) => ({
    ...breach,
    characters: fighters.slice(breach?.rule === 'one-on-one' ? 2 : 0),
  }));
  // Only the bout of a duel that the table fights has `seats`.
  const refereed = !Object.hasOwn(standing.bout ?? {}, 'seats');
  return { ...data, standing: { refereed, auto: [], ...standing, breaches } };
}

/** Dates the sheets that time heals: those of the five rulebooks, which all have `quickening`. */
function withLastDeedAt(data: JsonObject): JsonObject {
  const { judged, placement } = data;
  if (!isJsonObject(judged) || !Array.isArray(judged.parts) || !isJsonObject(placement))
    return data;
  const parts = (judged.parts as (JsonObject | null)[]).map((part) => {
    const state = part?.state;
    if (!isJsonObject(state) || !Object.hasOwn(state.sheet ?? {}, 'quickening')) return part;
    const lastDeedAt = part?.landmark === 'birth' ? state.sheetDate : placement.point;
    if (lastDeedAt === null || lastDeedAt === BEGINNING) return part;
    return { ...part, state: { ...state, lastDeedAt } };
  });
  return { ...data, judged: { ...judged, parts } };
}

/** For each subject, gives the fields that version 2 added the values that their absence meant. */
const FILLS: Partial<Record<string, Fill>> = {
  character: (data) => ({
    ...SLUGS,
    portrait: null,
    ...NO_ANNOTATIONS,
    ...fillItems(data, { externalIds: {} }, 'mergedFrom'),
  }),
  place: (data) => ({
    ...SLUGS,
    ...NO_ANNOTATIONS,
    parentId: null,
    aliases: [],
    mergedFrom: [],
    ...data,
  }),
  chronicle: (data) => ({ ...SLUGS, ...NO_ANNOTATIONS, ...data }),
  entry: (data) => ({
    diaristId: null,
    placeId: null,
    authorKnownTo: [],
    ...NO_ANNOTATIONS,
    ...data,
  }),
  report: (data) => ({ ...NO_ANNOTATIONS, ...data }),
  duel: (data, verb) => ({ ...(verb === 'opened' && NO_ANNOTATIONS), ...withDuelTerms(data) }),
  deed: (data) => ({
    ...withLastDeedAt(data),
    ...(isJsonObject(data.deed) && { deed: { ...NO_ANNOTATIONS, ...data.deed } }),
  }),
  campaign: (data) => ({ secretFields: [], ...data }),
};

/** Converts the data of an event that release 0.1.0 wrote. */
export function toVersion2(type: string, data: object): object {
  const [subject = '', verb] = type.split('.');
  const fill = FILLS[subject];
  if (verb === 'deleted') return data;
  const filled = fillSecrecy(subject, data as JsonObject);
  return fill ? fill(filled, verb) : filled;
}
