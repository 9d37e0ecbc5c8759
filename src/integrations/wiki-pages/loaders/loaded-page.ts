import type { AnnotatedRecord } from '../content/record-sections.js';
import type { PageBuilder } from '../page-model.js';

/** A record, and the builder of the parts of its page that only its kind has. */
export interface LoadedPage {
  readonly record: AnnotatedRecord;
  readonly build: PageBuilder;
}
