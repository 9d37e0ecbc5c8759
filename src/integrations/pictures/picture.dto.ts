import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { choice, integer } from '../../core/api/fields/types.js';
import { PUBLISHED_AS, publishedAs, type PublishedAs } from '../../core/visibility/published-as.js';
import { LINEAGE_PARAMETERS, type LineageOptions } from '../../modules/lineage/lineage-options.js';
import { LIMITS } from '../../platform/limits.js';
import { FORMATS, type PictureFormat } from './formats.js';
import { DEFAULT_PEOPLE_SHOWN } from './picture.js';

@Parameters()
export class PictureQuery {
  @OptionalProperty(choice('PictureFormat', Object.keys(FORMATS)), {
    description: '`svg` if left out.',
  })
  format?: PictureFormat;

  @Property(...LINEAGE_PARAMETERS.kind)
  kind?: LineageOptions['kind'];

  @Property(...LINEAGE_PARAMETERS.direction)
  direction?: LineageOptions['direction'];

  @Property(...LINEAGE_PARAMETERS.depth)
  depth?: number;

  @OptionalProperty(integer(1, LIMITS.peopleInPicture), {
    description: `How many people to show besides the character; ${DEFAULT_PEOPLE_SHOWN} if left out. The rest are counted, except that a single Quickening is shown instead of a count of one.`,
  })
  limit?: number;

  @Property(publishedAs, PUBLISHED_AS)
  as?: PublishedAs;
}
