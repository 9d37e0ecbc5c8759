import { PUBLISHED_AS, publishedAs, type PublishedAs } from '../../core/visibility/published-as.js';
import { REACH, type Reach } from '../../modules/lineage/lineage-options.js';
import { Parameters } from '../../core/api/fields/parameters.js';
import { Property } from '../../core/api/fields/property.js';
import { choice, integer } from '../../core/api/fields/types.js';
import { LIMITS } from '../../platform/limits.js';
import { FORMATS, type PictureFormat } from './formats.js';
import { DEFAULT_PEOPLE_SHOWN } from './picture.js';

@Parameters()
export class PictureQuery {
  @Property(choice('PictureFormat', Object.keys(FORMATS)), {
    optional: true,
    description: '`svg` if left out.',
  })
  format?: PictureFormat;

  @Property(...REACH.kind)
  kind?: Reach['kind'];

  @Property(...REACH.direction)
  direction?: Reach['direction'];

  @Property(...REACH.depth)
  depth?: number;

  @Property(integer(1, LIMITS.peopleInPicture), {
    optional: true,
    description: `How many people to show besides the character; ${DEFAULT_PEOPLE_SHOWN} if left out. The rest are counted, but one Quickening is shown rather than folded alone.`,
  })
  limit?: number;

  @Property(publishedAs, PUBLISHED_AS)
  as?: PublishedAs;
}
