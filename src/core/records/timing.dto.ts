import { OptionalProperty } from '../api/fields/property.js';
import { choice, flag } from '../api/fields/types.js';
import type { Scope } from '../auth/scope.js';
import { isUncertainPeriod, type Period } from './period.js';

const TENSES = ['past', 'current', 'future'] as const;
export type Tense = (typeof TENSES)[number];

const tense = choice('Tense', TENSES);

/** What only a reply as of a date has. */
export interface Timing {
  tense?: Tense;
  uncertain?: boolean;
}

export function TenseProperty(): PropertyDecorator {
  return OptionalProperty(tense, {
    description: 'With asOf: whether it is over by then, holds then, or is yet to come.',
  });
}

export function UncertainProperty(): PropertyDecorator {
  return OptionalProperty(flag, {
    description: 'With asOf: true if a vague date of its own could be on either side of that.',
  });
}

export function toTiming(
  { asOf }: Pick<Scope, 'asOf'>,
  period: Pick<Period, 'from' | 'to'>,
): Timing {
  if (asOf === null) return {};
  const { from, to } = period;
  if (from && from.start > asOf) return { tense: 'future', uncertain: false };
  if (to && to.end < asOf) return { tense: 'past', uncertain: false };
  return { tense: 'current', uncertain: isUncertainPeriod(period, asOf) };
}
