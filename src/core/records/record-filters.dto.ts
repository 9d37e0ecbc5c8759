import type { Visibility } from '../../domain/visibility.js';
import { AnnotationFilters } from '../annotations/annotations.dto.js';
import { IntersectionOf } from '../api/fields/intersection.js';
import { OptionalProperty, Parameters } from '../api/fields/property.js';
import { visibility } from '../api/fields/types.js';
import { DatedQuery, NamedQuery } from '../api/paging/page.js';

@Parameters()
export class VisibilityFilter {
  @OptionalProperty(visibility, { description: 'Only those whose own `visibility` is this.' })
  visibility?: Visibility;
}

/** The filters of every list of records or deeds. */
@Parameters()
export class RecordFilters extends IntersectionOf(AnnotationFilters, VisibilityFilter) {}

@Parameters()
export class DatedRecordQuery extends IntersectionOf(DatedQuery, RecordFilters) {}

@Parameters()
export class NamedRecordQuery extends IntersectionOf(NamedQuery, RecordFilters) {}
