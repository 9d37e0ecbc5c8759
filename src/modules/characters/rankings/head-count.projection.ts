import { Injectable } from '@nestjs/common';
import { Projection } from '../../../core/event-store/projections/projection.js';
import { HeadCountEntity } from './head-count.entity.js';
import { RECOUNT_HEADS } from './heads.sql.js';

/** Has a rebuild clear the head counts, and `/verify` check them. */
@Injectable()
export class HeadCountProjection extends Projection {
  readonly subject = 'deed';
  readonly tables = [HeadCountEntity];
  override readonly recount = RECOUNT_HEADS;

  apply(): void {
    // The trigger on `lives` does all the writing.
  }
}
