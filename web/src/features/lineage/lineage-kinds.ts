import { countOf } from '../../text/words';

/** One of a character's four lineages, with the words for it. */
export interface LineageKind {
  label: string;
  /** The parameters that choose it, in the address and in the API. */
  query: { kind?: 'teaching'; direction?: 'descendants' };
  /** Goes before the name of the person above. */
  link: string;
  /** Goes before the link's date, in the graph. */
  dated: string;
  /** Each follows the character's name. */
  summary: (count: number) => string;
  none: string;
}

export const CARRIED: LineageKind = {
  label: 'Carries',
  query: {},
  link: 'Passed to',
  dated: '†',
  summary: (count) => countOf(count, 'Quickening'),
  none: 'carries no other Quickening.',
};

export const LINEAGE_KINDS: LineageKind[] = [
  CARRIED,
  {
    label: 'Heirs',
    query: { direction: 'descendants' },
    link: 'Received from',
    dated: 'received',
    summary: (count) => countOf(count, 'heir'),
    none: 'has no heir.',
  },
  {
    label: 'Teachers',
    query: { kind: 'teaching' },
    link: 'Taught',
    dated: 'taught from',
    summary: (count) => `${countOf(count, 'teacher')} in the line`,
    none: 'has no teacher on record.',
  },
  {
    label: 'Pupils',
    query: { kind: 'teaching', direction: 'descendants' },
    link: 'Taught by',
    dated: 'pupil from',
    summary: (count) => `${countOf(count, 'pupil')} in the line`,
    none: 'has no pupil on record.',
  },
];

export function kindIn(parameters: URLSearchParams): LineageKind {
  const isTeaching = parameters.get('kind') === 'teaching';
  const isDown = parameters.get('direction') === 'descendants';
  const matches = ({ query }: LineageKind): boolean =>
    Boolean(query.kind) === isTeaching && Boolean(query.direction) === isDown;
  return LINEAGE_KINDS.find(matches) ?? CARRIED;
}

/** The path of a character's lineage page. */
export function lineagePath({ slug }: { slug: string }, { query }: LineageKind = CARRIED): string {
  return `lineage?${new URLSearchParams({ character: slug, ...query }).toString()}`;
}
