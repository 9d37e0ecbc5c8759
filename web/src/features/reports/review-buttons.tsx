import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { lazyExport } from '../../components/lazy-export';
import { DialogButton } from '../../forms/dialog';
import { useSave } from '../../forms/use-save';
import type { ReviewProps } from './confirm-form';
import { nameReport } from './report-claims';

const ConfirmForm = lazyExport(() => import('./confirm-form'), 'ConfirmForm');

/** The Storyteller's two ways to close an open report. */
export function ReviewButtons({ report, rivals }: ReviewProps): ReactNode {
  const name = nameReport(report);
  const params = { path: { report: report.id } };
  const rejecting = useSave({
    send: (api) => api.POST('/reports/{report}/reject', { params }),
    saved: () => `Rejected: ${name}.`,
  });
  return (
    <Group gap="xs" mt="sm">
      {rivals.some(({ status }) => status === 'confirmed') ? (
        <span className="faint">A rival is confirmed.</span>
      ) : (
        <DialogButton
          id={`confirm ${report.id}`}
          title={`Confirm ${name}`}
          label="Confirm"
          size="wide"
        >
          <ConfirmForm report={report} rivals={rivals} />
        </DialogButton>
      )}
      <Button
        variant="default"
        aria-label={`Reject ${name}`}
        loading={rejecting.isPending}
        onClick={() => rejecting.mutate()}
      >
        Reject
      </Button>
    </Group>
  );
}
