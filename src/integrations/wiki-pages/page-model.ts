import type { Reference } from '../../core/api/fields/reference.js';
import type { Picture } from '../pictures/picture.js';

/** The campaign's own page is the index. */
export const PAGE_TYPES = ['campaign', 'character', 'place', 'chronicle'] as const;
export type PageType = (typeof PAGE_TYPES)[number];
export type RecordPageType = Exclude<PageType, 'campaign'>;

export interface PageLink extends Readonly<Reference> {
  readonly type: RecordPageType;
}

/** One line of plain text and links. */
export type Line = readonly (string | PageLink)[];

export type Block =
  | { readonly kind: 'paragraph'; readonly line: Line }
  | { readonly kind: 'list'; readonly items: readonly Line[] }
  | {
      readonly kind: 'table';
      readonly columns: readonly string[];
      readonly rows: readonly (readonly Line[])[];
    }
  /** As a user wrote it. */
  | { readonly kind: 'prose'; readonly markdown: string }
  /** Whom its first person carries. */
  | { readonly kind: 'lineage'; readonly picture: Picture }
  | Section;

export interface Section {
  readonly kind: 'section';
  readonly heading: string;
  readonly blocks: readonly Block[];
}

export interface InfoboxField {
  readonly label: string;
  readonly values: readonly Line[];
}

/** What a page says. Nothing in it is escaped yet, and nothing changes unless a fact does. */
export interface PageContent extends Readonly<Reference> {
  readonly type: PageType;
  readonly aliases: readonly string[];
  readonly infobox: readonly InfoboxField[];
  readonly blocks: readonly Block[];
}

export interface WikiPage extends PageContent {
  /** Valid both as a MediaWiki title and, with `.md`, as a file name. No other page has it. */
  readonly title: string;
  /** Those of the pages that it links to, by id. */
  readonly titles: ReadonlyMap<string, string>;
}
