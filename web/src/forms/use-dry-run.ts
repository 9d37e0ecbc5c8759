import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { createCampaignClient, read } from '../api/client';
import { useCampaign } from '../campaign/campaign-context';
import { useFormState } from './form-context';
import type { Send } from './save-form';
import type { Submission } from './use-draft-form';

const PAUSE_MS = 350;

export interface DryRun<Data> {
  query: UseQueryResult<Data>;
  /** The last reply that was no refusal, for fields that must stay while a half-typed value is refused. */
  lastData: Data | undefined;
  /** False while the reply is for earlier values than the form's. */
  isCurrent: boolean;
}

/** What the enclosing form's request would give. It is asked again after each pause in the typing. */
export function useDryRun<Values extends object, Data>(
  send: Send<Values, Data>,
  isReady: (submission: Submission<Values>) => boolean,
): DryRun<Data> {
  const { campaign } = useCampaign();
  const { values, changes } = useFormState<Values>();
  // As text, equal values are the same value, and so do not restart the pause.
  const current = JSON.stringify({ values, changes });
  const [settled] = useDebouncedValue(current, PAUSE_MS);
  const submission = JSON.parse(settled) as Submission<Values>;
  const query = useQuery({
    queryKey: ['dry run', useId(), settled],
    queryFn: () =>
      read(send(createCampaignClient(campaign.id, { query: { dryRun: 'true' } }), submission)),
    enabled: isReady(submission),
    placeholderData: keepPreviousData,
    // After the real save, the same request would be refused as a repeat of it.
    staleTime: 'static',
    gcTime: 0,
  });
  const [lastData, setLastData] = useState(query.data);
  if (query.data && query.data !== lastData) setLastData(query.data);
  return { query, lastData, isCurrent: settled === current && !query.isFetching };
}
