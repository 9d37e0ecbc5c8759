import { EXTERNAL_NAME_QUESTIONS } from './secret-external-ids.js';

const EVERYONE = 'characters?limit=200';

/**
 * Requests whose answers the twin story's secrets would change. A sample may miss those of
 * `buildUrls`, which also never combines two filters, so these are always sent.
 */
export const POINTED_QUESTIONS = [
  ...['sort=-heads', 'sort=-carries', 'sort=-age', 'asOf=1595&sort=age'].map(
    (query) => `${EVERYONE}&${query}`,
  ),
  ...[
    ...['met=connor', 'met=fitz', 'met=kane', 'relatedTo=connor', 'group=clan'],
    ...['group=clan&asOf=1750', 'place=paris', 'place=paris&during=1541', 'place=quay'],
    ...['place=paris&during=1950', 'ids=methos,connor,hush-twin,silas,silas-2'],
    ...['field.Weakness=hush', 'tag=old', 'killer=kane', 'cause=hush'],
    ...['outlivedBy=connor', 'outlivedBy=kane', 'outlivedBy=fitz&asOf=1750'],
    'bornFrom=1500&bornTo=1599&status=dead',
  ].map((query) => `characters?${query}`),
  ...['deaths?limit=200', 'deaths?killer=kane', 'deaths?tag=old', 'deaths?place=paris'],
  ...['deeds?kind=death', 'deeds?character=kane', 'deeds?field.Episode=1'],
  ...['beheadings?place=paris&during=1950', 'beheadings?group=clan', 'beheadings?tag=old'],
  ...['story-events', 'story-events?character=connor,fitz', 'story-events?place=paris&during=1542'],
  ...['relationships', 'characters/connor/relationships', 'groups', 'groups?character=nakano'],
  ...['places?asOf=1701', 'places?within=paris', 'timeline?place=paris'],
  ...['characters/connor', 'characters/kurgan', 'places/paris'].map((one) => `${one}/backlinks`),
  ...['connor', 'kurgan', 'methos'].map((one) => `characters/${one}/portrait/thumbnail`),
  ...['amanda', 'dawson', 'kalas', 'fitz'].map(
    (to) => `lineage/path?from=connor&to=${to}&relationships=true&meetings=true`,
  ),
  ...['hush', 'old', 'ballad', 'connor', 'poison', 'stabbed'].map((q) => `search?q=${q}&limit=100`),
  ...['victor', 'place', 'group', 'tag', 'field.Weakness'].map(
    (by) => `stats?of=beheadings&by=${by}`,
  ),
  ...['cause', 'killer', 'century', 'tag'].map((by) => `stats?of=deaths&by=${by}`),
  ...['group', 'place', 'status', 'kind'].map((by) => `stats?of=characters&by=${by}`),
  'stats?of=story-events&by=place',
  ...['', '&asOf=1595', '&character=connor', '&place=paris'].map(
    (query) => `lives?limit=200${query}`,
  ),
  ...['', 'direction=descendants', 'kind=teaching', 'kind=teaching&direction=descendants'].flatMap(
    (query) => ['connor', 'kurgan', 'kane'].map((one) => `characters/${one}/lineage/tree?${query}`),
  ),
  'continuity?limit=200',
  ...EXTERNAL_NAME_QUESTIONS,
];
