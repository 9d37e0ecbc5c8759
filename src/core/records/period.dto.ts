import { InputType, ObjectType } from '@nestjs/graphql';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';
import { dateInput, dateOutput, DateView, toDateView } from '../api/fields/date.js';
import { OptionalProperty, Property } from '../api/fields/property.js';
import type { Reference } from '../api/fields/reference.js';
import { visibility } from '../api/fields/types.js';
import type { Scope } from '../auth/scope.js';
import type { ReferenceMap } from '../references/reference-map.js';
import { KnownToInput, KnownToView } from '../visibility/known-to.dto.js';
import { toSecrecyView } from '../visibility/known-to.js';
import type { Viewer } from '../visibility/viewer.js';
import { isUncertainPeriod, type Period } from './period.js';

export const UNCERTAIN_PERIOD = 'With asOf: true if that date lies within a vague `from` or `to`.';

@InputType({ isAbstract: true })
export class PeriodInput {
  @OptionalProperty(dateInput, { nullable: true })
  from?: StoryDate | null;

  @OptionalProperty(dateInput, { nullable: true })
  to?: StoryDate | null;

  @OptionalProperty(visibility)
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];
}

@ObjectType({ isAbstract: true })
export class PeriodView {
  @Property(dateOutput, { nullable: true })
  from!: DateView | null;

  @Property(dateOutput, { nullable: true })
  to!: DateView | null;

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];
}

/** `people` has the characters that `knownToIn` lists. */
export function toPeriodView(viewer: Viewer, period: Period, people: ReferenceMap): PeriodView {
  const { from, to } = period;
  return { from: toDateView(from), to: toDateView(to), ...toSecrecyView(viewer, period, people) };
}

/** A period's `uncertain`, which only a reply as of a date has. */
export function toUncertainty({ asOf }: Scope, period: Period): { uncertain?: boolean } {
  return asOf === null ? {} : { uncertain: isUncertainPeriod(period, asOf) };
}

/** Maps the periods whose own visibility and whose character the viewer sees. */
export function toCharacterPeriodViews(
  viewer: Viewer,
  periods: readonly (Period & { character: string })[],
  people: ReferenceMap,
): (PeriodView & { character: Reference })[] {
  return periods.flatMap((period) => {
    const character = viewer.sees(period) && people.get(period.character);
    return character ? { character, ...toPeriodView(viewer, period, people) } : [];
  });
}
