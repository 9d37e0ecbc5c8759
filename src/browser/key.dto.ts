import { Parameters } from '../platform/fields/parameters.js';
import { Property } from '../platform/fields/property.js';
import { text } from '../platform/fields/types.js';

@Parameters()
export class KeyPageQuery {
  /** The page to go back to. */
  @Property(text(), { optional: true })
  next?: string;
}

export class KeyForm {
  @Property(text())
  key!: string;

  @Property(text(), { optional: true })
  next?: string;
}
