import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { text } from '../../core/api/fields/types.js';

@Parameters()
export class KeyPageQuery {
  /** The page to go back to. */
  @OptionalProperty(text())
  next?: string;
}

export class KeyForm {
  @Property(text())
  key!: string;

  @OptionalProperty(text())
  next?: string;
}
