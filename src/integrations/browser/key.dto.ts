import { Parameters, Property } from '../../core/api/fields/property.js';
import { text } from '../../core/api/fields/types.js';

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
