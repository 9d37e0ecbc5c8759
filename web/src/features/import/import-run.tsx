import { Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { createCampaignClient, read } from '../../api/client';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { Notice } from '../../components/notice';
import { Section } from '../../components/page';
import { useSave } from '../../forms/use-save';
import { countOf, joinWords } from '../../text/words';
import { columnLabel } from './import-words';
import { missingColumns, sheetOf, toQuery, type Plan } from './plan';
import { Refusal, Report } from './report';
import { sendForImport, type Progress } from './upload';
import { UploadProgress } from './upload-progress';

export interface ImportRunProps {
  plan: Plan;
  file: File | null;
  onStoring: (isStoring: boolean) => void;
  onStored: (revision: string | null) => void;
}

/** Checks a file by a dry run, and then imports it. It must be mounted anew when the plan or the file changes. */
export function ImportRun({ plan, file, onStoring, onStored }: ImportRunProps): ReactNode {
  const { campaign } = useCampaign();
  const [progress, setProgress] = useState<Progress>({ sent: 0, total: 0 });
  const query = toQuery(plan);
  const checking = useMutation({
    mutationFn: (chosen: File) => {
      const api = createCampaignClient(campaign.id);
      return read(sendForImport(api, chosen, { ...query, dryRun: true }, setProgress));
    },
  });
  const storing = useSave({
    send: async (api, chosen: File) => {
      onStoring(true);
      // A file that passed its check must not lose rows to an error that has arisen since.
      const onError = checking.data?.skipped ? query.onError : undefined;
      const reply = await sendForImport(api, chosen, { ...query, onError }, setProgress).finally(
        () => onStoring(false),
      );
      onStored(reply.response.headers.get('Quickening-Revision'));
      return reply;
    },
    showsError: true,
  });

  const sheet = sheetOf(plan)?.name;
  // A backup's report counts its events, which mean nothing to a reader.
  const isBackup = plan.outline.format === 'archive';
  if (storing.data) {
    return (
      <Section title="Imported">
        <p role="status">
          The import is stored.
          {plan.outline.sheets.length > 1 && ' To import another sheet, choose it above.'}
        </p>
        {isBackup ? (
          <Button component={CampaignLink} to="">
            Open the campaign
          </Button>
        ) : (
          <Report report={storing.data} sheet={sheet} isStored />
        )}
      </Section>
    );
  }

  const missing = missingColumns(plan);
  const report = checking.data;
  const error = storing.error ?? checking.error;
  const good = report ? report.created + report.updated : 0;
  return (
    <Section title="Check and import">
      {!file && <Notice tone="warning">Choose the file again above, to go on.</Notice>}
      {missing.length > 0 && (
        <Notice tone="warning">Match a column to {joinWords(missing.map(columnLabel))}.</Notice>
      )}
      <p role="status">
        {report
          ? 'Checked. Nothing is stored yet.'
          : 'A check shows what would happen, and stores nothing.'}
        {report && sheetOf(plan) && ' These figures count rows.'}
        {report && isBackup && ' The backup can be restored here.'}
        {report && good === 0 && ' There is nothing new to import.'}
      </p>
      {report && !isBackup && <Report report={report} sheet={sheet} />}
      {error && <Refusal error={error} sheet={sheet} />}
      {checking.isPending && <UploadProgress {...progress} stage="Checking the file" />}
      {storing.isPending && <UploadProgress {...progress} stage="Judging and storing" />}
      <Group mt="md">
        {file && report && good > 0 ? (
          <Button loading={storing.isPending} onClick={() => storing.mutate(file)}>
            {report.skipped > 0
              ? `Import, leaving out ${countOf(report.skipped, 'row')}`
              : 'Import'}
          </Button>
        ) : (
          <Button
            disabled={!file || missing.length > 0}
            loading={checking.isPending}
            onClick={() => file && checking.mutate(file)}
          >
            Check the file
          </Button>
        )}
      </Group>
    </Section>
  );
}
