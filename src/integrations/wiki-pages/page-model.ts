import type { Reference } from '../../core/api/fields/reference.js';
import type { Range } from '../../domain/prose/code.js';
import type { Annotations } from '../../domain/annotations.js';
import type { Picture } from '../pictures/picture.js';

/** The campaign's own page is the index. */
export const PAGE_TYPES = [
  'campaign',
  'character',
  'place',
  'chronicle',
  'group',
  'story-event',
] as const;
export type PageType = (typeof PAGE_TYPES)[number];
export type RecordPageType = Exclude<PageType, 'campaign'>;

/** Each is also a property of a note, whose name no field of the campaign's may take. */
export const INFOBOX_LABELS = [
  'Affiliation',
  'Age',
  'Aliases',
  'Born',
  'Characters',
  'Chronicles',
  'Date',
  'Died',
  'Event type',
  'First Death',
  'Groups',
  'Heads',
  'Holy ground',
  'Kind',
  'Latitude',
  'Longitude',
  'Members',
  'Occupation',
  'Origin',
  'Place',
  'Places',
  'Pupils',
  'Status',
  'Story events',
  'Subject',
  'Tags',
  'Teachers',
  'Until',
  'Watchers',
  'Within',
] as const;
export type InfoboxLabel = (typeof INFOBOX_LABELS)[number];

/** A story event has no slug, so its id stands in for one. */
export interface PageLink extends Readonly<Reference> {
  readonly type: RecordPageType;
}

/** One line of plain text and links. */
export type Line = readonly (string | PageLink)[];

/** Markdown as a user wrote it. */
export interface Prose {
  readonly markdown: string;
  /** Its `[[links]]`, each named by the words to show. */
  readonly links?: readonly (Range & { readonly shown: PageLink })[];
}

export type Block =
  | { readonly kind: 'paragraph'; readonly line: Line }
  | { readonly kind: 'list'; readonly items: readonly Line[] }
  | {
      readonly kind: 'table';
      readonly columns: readonly string[];
      readonly rows: readonly (readonly Line[])[];
    }
  | ({ readonly kind: 'prose' } & Prose)
  /** The Quickenings that the picture's first person carries. */
  | { readonly kind: 'lineage'; readonly picture: Picture }
  | { readonly kind: 'section'; readonly heading: string; readonly blocks: readonly Block[] };

export interface InfoboxField {
  readonly label: InfoboxLabel;
  readonly values: readonly Line[];
  /** Its value in front matter, if that is not text. */
  readonly property?: number | boolean;
}

/** A page's content, not yet escaped. It changes only when the data does, so syncs stay quiet. */
export interface PageContent extends Readonly<Reference> {
  readonly type: PageType;
  readonly aliases: readonly string[];
  readonly infobox: readonly InfoboxField[];
  readonly blocks: readonly Block[];
  readonly portrait?: PagePortrait;
  readonly annotations?: Omit<Annotations, 'externalIds'>;
  /** The Storyteller's notes, the sheet and the diary. Only Markdown has them, since a wiki is shared. */
  readonly privateBlocks?: readonly Block[];
}

/** In pixels, as a page shows it. */
export const PORTRAIT_WIDTH = 240;

export interface PagePortrait {
  /** Its file's name in a vault or on a wiki. */
  readonly file: string;
  /** Its path on this service. */
  readonly url: string;
}

/** Builds a page whose lists have at most `rows` rows. With 0, its prose is left out too. */
export type PageBuilder = (rows: number) => PageContent;

export interface WikiPage extends PageContent {
  /** Valid both as a MediaWiki title and, with `.md`, as a file name. Unique among pages. */
  readonly title: string;
  /** The titles of the linked pages, by record id. */
  readonly titles: ReadonlyMap<string, string>;
}
