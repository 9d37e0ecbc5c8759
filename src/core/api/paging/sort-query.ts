import { Parameters } from '../fields/parameters.js';
import { Property } from '../fields/property.js';
import { choice } from '../fields/types.js';
import { PageQuery } from './page.js';

const DATED_SORTS = ['date', '-date', 'entry', '-entry'] as const;
const NAMED_SORTS = [...DATED_SORTS, 'name', '-name'] as const;

@Parameters()
export class DatedQuery extends PageQuery {
  @Property(choice('DatedSort', DATED_SORTS), { optional: true })
  sort?: (typeof DATED_SORTS)[number];
}

@Parameters()
export class NamedQuery extends PageQuery {
  @Property(choice('NamedSort', NAMED_SORTS), {
    optional: true,
    description: 'By entry unless stated.',
  })
  sort?: (typeof NAMED_SORTS)[number];
}

/** The field that a sort such as `-date` orders by, without its direction. */
export function sortFieldOf(sort: string): string {
  return sort.replace(/^-/, '');
}
