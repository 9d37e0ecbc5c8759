import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { stated } from '../../forms/form-values';
import { SaveForm, type Send } from '../../forms/save-form';
import { useDryRun } from '../../forms/use-dry-run';
import { Changes } from './changes';
import { Preview } from './deed-preview';
import type { DeedValues } from './deed-values';
import { titleOf } from './deed-words';

type Deed = Schemas['Deed'];
type Values = Pick<DeedValues, 'override'>;

/** Retracts a deed, after showing which later fates that changes. */
export default function RetractForm({ deed }: { deed: Deed }): ReactNode {
  const goTo = useGoTo();
  const send: Send<Values, Deed> = (api, { values }) =>
    api.DELETE('/deeds/{deed}', { params: { path: { deed: deed.id }, query: stated(values) } });
  return (
    <SaveForm<Values, Deed>
      id={`retract ${deed.id}`}
      initialValues={{ override: null }}
      send={send}
      saved={() => `Retracted: ${titleOf(deed)}.`}
      onSaved={() => goTo(pathAbove(deed), { replace: true })}
      submitLabel="Retract it"
    >
      <p>“{titleOf(deed)}” will never have happened. You can undo this.</p>
      <RetractionPreview send={send} />
    </SaveForm>
  );
}

function RetractionPreview({ send }: { send: Send<Values, Deed> }): ReactNode {
  return (
    <Preview dryRun={useDryRun(send, () => true)} isRetraction>
      {({ verdict }) => {
        const undone = verdict?.changes.map((change) => ({
          ...change,
          before: change.after,
          after: change.before,
        }));
        if (!undone?.length) return null;
        return (
          <>
            <h3>What is taken back</h3>
            <Changes changes={undone} />
          </>
        );
      }}
    </Preview>
  );
}

/** The page that listed the deed. */
function pathAbove(deed: Deed): string {
  if ('character' in deed) return pathOf({ type: 'character', ...deed.character });
  return deed.kind === 'beheading' ? 'beheadings' : 'game';
}
