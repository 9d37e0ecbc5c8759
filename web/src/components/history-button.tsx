import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCampaign } from '../campaign/campaign-context';
import { CampaignLink } from '../campaign/links';

/** Opens the changes to one record, deed or duel. */
export function HistoryButton({ id }: { id: string }): ReactNode {
  if (!useCampaign().may.manage) return null;
  return (
    <Button variant="default" component={CampaignLink} to={`history?record=${id}`}>
      History
    </Button>
  );
}
