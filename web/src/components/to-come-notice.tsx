import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { StoryDate } from '../api/types';
import { useCampaign } from '../campaign/campaign-context';
import { dateReadingQuery } from '../fields/date-reading';
import { Notice } from './notice';

/** On the page of a deed or a duel, which is shown whole at any date: says so if it lies after the chosen one. */
export function ToComeNotice({ date }: { date: StoryDate }): ReactNode {
  const { asOf = '' } = useCampaign();
  const enabled = asOf !== '';
  const chosen = useQuery({ ...dateReadingQuery(asOf), enabled }).data;
  const own = useQuery({ ...dateReadingQuery(date.value), enabled }).data;
  if (!chosen?.latest || !own?.earliest || !isLater(own.earliest, chosen.latest)) return null;
  return <Notice>As of {chosen.label}, this is still to come.</Notice>;
}

/** Compares days such as `-0895-12-31`, whose years may be negative or long. */
function isLater(day: string, other: string): boolean {
  const years = parseInt(day, 10) - parseInt(other, 10);
  return years === 0 ? day > other : years > 0;
}
