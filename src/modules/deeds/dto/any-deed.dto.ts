import { InputType } from '@nestjs/graphql';
import { PartialOf } from '../../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../../core/api/fields/property.js';
import { choice } from '../../../core/api/fields/types.js';
import { pageType } from '../../../core/api/paging/page-type.js';
import { DEED_KINDS, DEED_KIND_NAMES } from '../deed-kinds.js';
import { DeedFilters } from './deed-input.dto.js';
import { Deed, Rejudged, type DeedKindName } from './deed.dto.js';

const deedKind = choice('DeedKind', DEED_KIND_NAMES);

// The kinds' own DTOs import these two classes, which therefore cannot import the list of kinds.
for (const model of [Deed, Rejudged]) Property(deedKind)(model.prototype, 'kind');

export const DEED_REPLIES = DEED_KINDS.all.map(({ reply }) => reply);

const DEED_INPUTS = DEED_KINDS.all.map(({ input }) => input);

@InputType({ description: 'Any of the fields that a deed of its kind is recorded with.' })
export class DeedPatch extends PartialOf(...DEED_INPUTS) {}

export const DeedPage = pageType(Deed);

@Parameters()
export class DeedQuery extends DeedFilters {
  @OptionalProperty(deedKind)
  kind?: DeedKindName;
}
