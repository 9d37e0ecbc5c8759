import { Button, Fieldset, NativeSelect } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { problemOf } from '../../api/api-error';
import { createCampaignClient, read } from '../../api/client';
import { useCampaign } from '../../campaign/campaign-context';
import { Notice } from '../../components/notice';
import { Empty, Page } from '../../components/page';
import { Example } from './example';
import { FileDrop } from './file-drop';
import { ImportOptions } from './import-options';
import { ImportRun } from './import-run';
import { LastImport } from './last-import';
import { Matching } from './matching';
import { planFor, sheetOf, toQuery, type Plan } from './plan';
import { Refusal } from './report';
import { sendForOutline, type Progress } from './upload';
import { UploadProgress } from './upload-progress';

const FORMATS = {
  spreadsheet: 'a spreadsheet',
  kanka: 'an export from Kanka',
  archive: 'a backup',
};
const ENCODINGS = [
  { value: '', label: 'Unicode (UTF-8)' },
  { value: 'windows-1252', label: 'Western European, as Excel saves it' },
  { value: 'windows-1250', label: 'Central European' },
  { value: 'windows-1251', label: 'Cyrillic' },
  { value: 'shift_jis', label: 'Japanese' },
  { value: 'gb18030', label: 'Chinese' },
  { value: 'utf-16', label: 'Unicode (UTF-16)' },
];

export default function ImportPage(): ReactNode {
  const { may, campaign } = useCampaign();
  if (may.manage) return <Importer key={campaign.id} campaignId={campaign.id} />;
  return (
    <Page title="Import">
      <Empty>Only the Storyteller imports files.</Empty>
    </Page>
  );
}

/** State that outlasts a reload of the tab. */
function useKept<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const [value, setValue] = useSessionStorage<Value | null>({
    key,
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  return [value, setValue];
}

function Importer({ campaignId }: { campaignId: string }): ReactNode {
  const [plan, setPlan] = useKept<Plan>(`import plan ${campaignId}`);
  const [revision, setRevision] = useKept<string>(`import revision ${campaignId}`);
  const [progress, setProgress] = useState<Progress>({ sent: 0, total: 0 });
  const [isStoring, setStoring] = useState(false);
  const [undos, setUndos] = useState(0);
  const reading = useMutation({
    mutationFn: ({ file, encoding }: { file: File; encoding?: string }) =>
      read(sendForOutline(createCampaignClient(campaignId), file, encoding, setProgress)),
    onSuccess: (outline, { file, encoding }) =>
      setPlan({ ...planFor(file.name, outline, plan), encoding }),
  });
  const choose = (file: File): void =>
    reading.mutate({ file, encoding: file.name === plan?.fileName ? plan.encoding : undefined });
  const startAgain = (): void => {
    reading.reset();
    setPlan(null);
  };

  const chosen = reading.variables;
  const file = reading.isSuccess ? reading.variables.file : null;
  const sheet = plan && sheetOf(plan);
  const isMisread = problemOf(reading.error)?.problems?.[0]?.code === 'wrong-encoding';
  return (
    <Page
      title="Import"
      actions={
        plan && (
          <Button variant="default" disabled={isStoring} onClick={startAgain}>
            Start again
          </Button>
        )
      }
    >
      <FileDrop hasFile={file !== null} disabled={isStoring || reading.isPending} onFile={choose}>
        {!plan && 'Drop a spreadsheet (.xlsx, CSV or TSV), an export from Kanka or a backup here.'}
        {plan && file && `“${plan.fileName}” is ${FORMATS[plan.outline.format]}.`}
        {plan && !file && `Your choices for “${plan.fileName}” are kept. Choose the file again.`}
      </FileDrop>
      {reading.isPending && <UploadProgress {...progress} stage="Reading the file" />}
      {reading.error && <Refusal error={reading.error} />}
      {chosen && (isMisread || chosen.encoding) && (
        <NativeSelect
          label="The file’s alphabet"
          data={ENCODINGS}
          value={chosen.encoding ?? ''}
          disabled={isStoring}
          onChange={({ target }) =>
            reading.mutate({ file: chosen.file, encoding: target.value || undefined })
          }
        />
      )}
      {plan && (
        <>
          <Fieldset variant="unstyled" disabled={isStoring} miw={0} p={0} mx={0} mt="lg">
            {sheet && <Matching plan={plan} sheet={sheet} onChange={setPlan} />}
            {plan.outline.format === 'archive' ? (
              <Notice tone="warning">
                A backup fills an empty campaign, with its whole history. It cannot be undone.
              </Notice>
            ) : (
              <ImportOptions plan={plan} onChange={setPlan} />
            )}
          </Fieldset>
          <ImportRun
            key={JSON.stringify([toQuery(plan), reading.submittedAt, undos])}
            plan={plan}
            file={file}
            onStoring={setStoring}
            onStored={setRevision}
          />
        </>
      )}
      {revision && <LastImport id={revision} onUndone={() => setUndos(undos + 1)} />}
      {!plan && <Example onFile={choose} />}
    </Page>
  );
}
