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
import { type Period } from './period.js';
import { TenseProperty, toTiming, UncertainProperty, type Tense } from './timing.dto.js';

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

  @TenseProperty()
  tense?: Tense;

  @UncertainProperty()
  uncertain?: boolean;
}

export type DatedReader = Pick<Scope, 'viewer' | 'asOf'>;

/** `people` has the characters that `knownToIn` lists. */
export function toPeriodView(scope: DatedReader, period: Period, people: ReferenceMap): PeriodView {
  const { from, to } = period;
  return {
    from: toDateView(from),
    to: toDateView(to),
    ...toSecrecyView(scope.viewer, period, people),
    ...toTiming(scope, period),
  };
}

/** Maps the periods whose own visibility and whose character the viewer sees. */
export function toCharacterPeriodViews(
  scope: DatedReader,
  periods: readonly (Period & { character: string })[],
  people: ReferenceMap,
): (PeriodView & { character: Reference })[] {
  return periods.flatMap((period) => {
    const character = scope.viewer.sees(period) && people.get(period.character);
    if (!character) return [];
    // A link cannot hold before its character is born.
    const byBirth = toTiming(scope, { from: people.birthOf(character), to: null });
    return {
      character,
      ...toPeriodView(scope, period, people),
      ...(byBirth.tense === 'future' && byBirth),
    };
  });
}
