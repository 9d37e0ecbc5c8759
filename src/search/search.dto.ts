import { Parameters } from '../platform/fields/parameters.js';
import { Property } from '../platform/fields/property.js';
import { choice, line } from '../platform/fields/types.js';
import { PageQuery } from '../platform/paging/page.js';
import { RECORD_TYPES, type RecordType } from './indexing/search-document.table.js';

@Parameters()
export class SearchQuery extends PageQuery {
  @Property(line(), {
    description: 'Words to find, in any letter case and with or without accents.',
    example: 'mcleod',
  })
  q!: string;

  @Property(choice('SearchType', RECORD_TYPES), { optional: true })
  type?: RecordType;
}
