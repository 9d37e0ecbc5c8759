import { ObjectType } from '@nestjs/graphql';
import { Parameters, Property } from '../../core/api/fields/property.js';
import { choice, text, uuid } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { PageQuery } from '../../core/api/paging/page.js';
import { PAGE_TYPES, type PageType } from './page-model.js';

const PAGE_FORMATS = ['mediawiki', 'markdown', 'html'] as const;
export type PageFormat = (typeof PAGE_FORMATS)[number];

const format = choice('PageFormat', PAGE_FORMATS);
const FORMAT = { optional: true, description: '`html` if left out.' };

@Parameters()
export class PageOptions {
  @Property(format, FORMAT)
  format?: PageFormat;
}

@Parameters()
export class PagesQuery extends PageQuery {
  @Property(format, FORMAT)
  format?: PageFormat;
}

@ObjectType({ description: 'A wiki page, written out.' })
export class WrittenPage {
  @Property(choice('PageType', PAGE_TYPES), { description: '`campaign` is the index.' })
  type!: PageType;

  @Property(uuid, { description: 'The id of the record that the page is about.' })
  id!: string;

  @Property(text(), { description: "A story event's is its id.", example: 'connor' })
  slug!: string;

  @Property(text(), {
    description: 'Its MediaWiki title and, with `.md`, its file name. No other page has it.',
    example: 'Connor MacLeod',
  })
  title!: string;

  @Property(text())
  text!: string;

  @Property(text(), {
    nullable: true,
    description: "The file name under which Markdown and wikitext embed the character's portrait.",
    example: null,
  })
  portraitFile!: string | null;
}

export const WrittenPageList = pageType(WrittenPage);
