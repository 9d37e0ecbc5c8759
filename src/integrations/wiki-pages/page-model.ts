import type { Reference } from '../../core/api/fields/reference.js';
import type { Range } from '../../domain/prose/code.js';
import { CHARACTERS } from '../../modules/characters/character.record.js';
import { CHRONICLES } from '../../modules/chronicles/chronicle.record.js';
import { PLACES } from '../../modules/places/place.record.js';
import type { Picture } from '../pictures/picture.js';

/** The campaign's own page is the index. */
export const PAGE_TYPES = ['campaign', 'character', 'place', 'chronicle'] as const;
export type PageType = (typeof PAGE_TYPES)[number];
export type RecordPageType = Exclude<PageType, 'campaign'>;

/** The kinds of record that have a wiki page, in the order of the index. */
export const PAGE_KINDS = [CHARACTERS, PLACES, CHRONICLES] as const;

export interface PageLink extends Readonly<Reference> {
  readonly type: RecordPageType;
}

/** One line of plain text and links. */
export type Line = readonly (string | PageLink)[];

/** Markdown as a user wrote it. */
export interface Prose {
  readonly markdown: string;
  /** Its `[[links]]`, each named by the words to show. A record with no page is only those words. */
  readonly links?: readonly (Range & { readonly shown: PageLink | string })[];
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
  readonly label: string;
  readonly values: readonly Line[];
}

/** A page's content, not yet escaped. It changes only when the data does, so syncs stay quiet. */
export interface PageContent extends Readonly<Reference> {
  readonly type: PageType;
  readonly aliases: readonly string[];
  readonly infobox: readonly InfoboxField[];
  readonly blocks: readonly Block[];
}

/** Builds a page whose lists have at most `rows` rows. With 0, its prose is left out too. */
export type PageBuilder = (rows: number) => PageContent;

export interface WikiPage extends PageContent {
  /** Valid both as a MediaWiki title and, with `.md`, as a file name. Unique among pages. */
  readonly title: string;
  /** The titles of the linked pages, by record id. */
  readonly titles: ReadonlyMap<string, string>;
}
