import { InputType } from '@nestjs/graphql';
import { getSchemaPath } from '@nestjs/swagger';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { dateInput } from '../../../core/api/fields/date.js';
import { Parameters } from '../../../core/api/fields/parameters.js';
import { PartialOf } from '../../../core/api/fields/partial.js';
import { Property } from '../../../core/api/fields/property.js';
import { idOrSlug } from '../../../core/api/fields/reference.js';
import { flag } from '../../../core/api/fields/types.js';
import { DatedQuery } from '../../../core/api/paging/sort-query.js';
import { pageType } from '../../../core/api/paging/page-type.js';
import { Action, ActionInput } from '../../actions/action.dto.js';
import { Adjustment, AdjustmentInput } from '../../adjustments/adjustment.dto.js';
import { Beheading, BeheadingInput } from '../../beheadings/beheading.dto.js';
import { Deed, deedKind, type DeedKind } from './deed.dto.js';
import { FirstDeath, FirstDeathInput } from '../../first-deaths/first-death.dto.js';
import { Gathering, GatheringInput, Prize, PrizeInput } from '../../game/game-deeds.dto.js';

/** The reply for each kind of deed. */
export interface DeedViews {
  'first-death': FirstDeath;
  beheading: Beheading;
  action: Action;
  adjustment: Adjustment;
  gathering: Gathering;
  prize: Prize;
}

export const DEED_VIEWS = [FirstDeath, Beheading, Action, Adjustment, Gathering, Prize];

export const DEED_INPUTS = {
  'first-death': FirstDeathInput,
  beheading: BeheadingInput,
  action: ActionInput,
  adjustment: AdjustmentInput,
  gathering: GatheringInput,
  prize: PrizeInput,
} satisfies Record<DeedKind, unknown>;

@InputType({ description: 'Any of the fields that a deed of its kind is recorded with.' })
export class DeedPatch extends PartialOf(
  FirstDeathInput,
  ActionInput,
  AdjustmentInput,
  PrizeInput,
  BeheadingInput,
) {}

export const DeedPage = pageType(Deed, {
  openapi: { anyOf: DEED_VIEWS.map((view) => ({ $ref: getSchemaPath(view) })) },
  graphql: () => Deed,
});

@Parameters()
class DeedFilters extends DatedQuery {
  @Property(idOrSlug, { optional: true, description: 'Anyone who has a part in it.' })
  character?: string;

  @Property(idOrSlug, { optional: true })
  place?: string;

  @Property(dateInput, {
    optional: true,
    description: 'Placed at or after the start of this date.',
  })
  from?: StoryDate;

  @Property(dateInput, { optional: true, description: 'Placed at or before the end of this date.' })
  to?: StoryDate;
}

@Parameters()
export class DeedQuery extends DeedFilters {
  @Property(deedKind, { optional: true })
  kind?: DeedKind;
}

@Parameters()
export class BeheadingQuery extends DeedFilters {
  @Property(idOrSlug, { optional: true })
  victor?: string;

  @Property(idOrSlug, { optional: true })
  victim?: string;

  @Property(flag, { optional: true })
  holyGround?: boolean;
}
