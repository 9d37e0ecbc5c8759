import type { ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { lazyExport } from '../../components/lazy-export';
import { DialogButton } from '../../forms/dialog';

const NewReportForm = lazyExport(() => import('./report-forms'), 'NewReportForm');

/** With a `victim`, it is the small button of that victim's reports. */
export function FileReportButton({ victim }: { victim?: Reference }): ReactNode {
  if (!useCampaign().may.chronicle) return null;
  return (
    <DialogButton
      id={`new report ${victim?.id ?? ''}`}
      title={victim ? `File another report of ${victim.name}` : 'File a report'}
      label={victim && 'File another report'}
      button={victim && { size: 'compact-md' }}
    >
      <NewReportForm victim={victim} />
    </DialogButton>
  );
}
