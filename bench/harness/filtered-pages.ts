import { MEMBERS } from './filtered-records.js';

/** The filters whose answers have the same size in any campaign. */
const NARROW = [
  `characters?ids=${MEMBERS.join()}`,
  'characters?group=clan',
  'characters?place=france&during=1995',
  'characters?met=host',
  'characters?relatedTo=host',
  'characters?outlivedBy=host',
  'characters?bornFrom=1500&bornTo=1599',
  'characters?field.Season=1',
  'characters?tag=cast',
  'characters?q=member',
  'characters?kind=mortal',
  'characters?status=alive',
  'characters?uncertain=true',
  'characters?cause=poison',
  'characters?killer=host',
  'characters?visibility=storyteller',
  'beheadings?place=france',
  'beheadings?from=2000&to=2000',
  'beheadings?during=2000',
  'beheadings?holyGround=true',
  'beheadings?breach=true',
  'beheadings?tag=cast',
  'beheadings?field.Season=1',
  'deaths?cause=poison',
  'deaths?killer=host',
  'deaths?place=france',
  'story-events?character=host',
  'story-events?place=france&during=1995',
  'relationships?character=host',
  'relationships?type=friend',
  'timeline?character=host',
  'timeline?place=france',
];

/** A narrow filter with a date, a sort or a broad filter. */
const NARROW_WITH_MORE = [
  'characters?status=alive&asOf=2005',
  'characters?kind=mortal&asOf=1995',
  'characters?group=clan&status=alive&asOf=1995',
  'characters?tag=cast&kind=immortal&q=m',
  'characters?ids=immortal-10,immortal-20&tag=tenth&place=asia&status=dead',
  'characters?group=clan&sort=age',
  'characters?group=clan&sort=-carries',
  'characters?tag=cast&sort=-heads&asOf=1995',
  'beheadings?tag=cast&from=1500&asOf=2005',
  'beheadings?holyGround=true&asOf=2005&sort=entry',
  'beheadings?victim=immortal-10&tag=tenth&place=asia',
  'deaths?cause=beheading&from=2000&sort=entry',
  'story-events?character=immortal-10&tag=tenth&place=asia',
  'relationships?character=immortal-10&tag=tenth',
];

/** The filters that a tenth of the campaign matches, or more, and whose total an index has. */
const BROAD = [
  'characters?kind=immortal',
  'characters?status=dead',
  'characters?tag=tenth',
  'characters?uncertain=false',
  'characters?visibility=public',
  'characters?status=dead&sort=-heads',
  'characters?status=alive&asOf=1500',
  'characters?tag=tenth&asOf=1500',
  'beheadings?holyGround=false',
  'beheadings?breach=false',
  'beheadings?tag=tenth',
  'beheadings?from=1500',
  'beheadings?asOf=1500',
  'beheadings?place=asia',
  'deaths?from=1500',
  'timeline?from=1500',
];

/** The broad filters whose matches are all read, to count or to sort them. */
const READ_WHOLE = [
  'characters?place=asia',
  'characters?tag=tenth&status=dead',
  'characters?tag=tenth&sort=age',
  'characters?sort=-heads&asOf=1500',
  'characters?status=alive&uncertain=true&asOf=1900',
  'beheadings?tag=tenth&asOf=1500',
  'deaths?place=asia',
  'story-events?place=asia',
  'story-events?type=rumour',
  'relationships?type=rival',
  'relationships?asOf=1500',
];

/** The name of each figure, and its path. */
export const FILTERED_PAGES = Object.entries({
  narrow: NARROW,
  'narrow with more': NARROW_WITH_MORE,
  broad: BROAD,
  'broad, read whole': READ_WHOLE,
}).flatMap(([group, paths]) =>
  paths.map((path) => [`${group}: ${path.replace(MEMBERS.join(), '…')}`, path] as const),
);
