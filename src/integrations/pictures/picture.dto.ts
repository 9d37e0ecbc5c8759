import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { choice, integer } from '../../core/api/fields/types.js';
import { LINEAGE_PARAMETERS } from '../../modules/lineage/lineage.dto.js';
import type { LineageOptions } from '../../modules/lineage/link.js';
import { LIMITS } from '../../platform/limits.js';
import { writeDot } from './dot.js';
import { writeMermaid } from './mermaid.js';
import { writeSvg } from './svg.js';

export const DEFAULT_PEOPLE_SHOWN = 20;

export const FORMATS = {
  svg: { mediaType: 'image/svg+xml', write: writeSvg },
  mermaid: { mediaType: 'text/vnd.mermaid', write: writeMermaid },
  dot: { mediaType: 'text/vnd.graphviz', write: writeDot },
} as const;

@Parameters()
export class PictureQuery {
  @OptionalProperty(choice('PictureFormat', Object.keys(FORMATS)), {
    description: '`svg` if left out.',
  })
  format?: keyof typeof FORMATS;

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
}
