import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { choice, line } from '../../core/api/fields/types.js';
import { PageQuery } from '../../core/api/paging/page.js';
import type { RecordName } from '../../core/records/record-tables.js';
import { SEARCHED_NAMES } from '../record-kinds.js';

@Parameters()
export class SearchQuery extends PageQuery {
  @Property(line(), {
    description: 'Words to find, in any letter case and with or without accents.',
    example: 'mcleod',
  })
  q!: string;

  @OptionalProperty(choice('SearchType', SEARCHED_NAMES))
  type?: RecordName;
}
