import { lazy, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { HistoryButton } from '../../components/history-button';
import { RevealButton } from '../../components/secret-mark';
import { DialogButton } from '../../forms/dialog';
import { secrecyOfVictor } from './deed-stamps';
import { DEED_KINDS } from './deed-words';

const AmendForm = lazy(() => import('./amend-form'));
const RetractForm = lazy(() => import('./retract-form'));

/** What the Storyteller can do to a deed. */
export function DeedActions({ deed }: { deed: Schemas['Deed'] }): ReactNode {
  const params = { path: { deed: deed.id } };
  const striker = deed.kind === 'death' ? 'killer' : 'victor';
  return (
    <>
      <DialogButton
        id="amend"
        title={`Amend: ${DEED_KINDS[deed.kind]}`}
        label="Amend"
        size="wide"
        button={{ variant: 'filled' }}
      >
        <AmendForm deed={deed} />
      </DialogButton>
      <RevealButton
        of={deed}
        name="The deed"
        label="Reveal the deed"
        reveal={(api) => api.PATCH('/deeds/{deed}', { params, body: { visibility: 'public' } })}
      />
      {'victorVisibility' in deed && (
        <RevealButton
          of={secrecyOfVictor(deed)}
          name={`The ${striker}`}
          label={`Reveal the ${striker}`}
          reveal={(api) =>
            api.PATCH('/deeds/{deed}', { params, body: { victorVisibility: 'public' } })
          }
        />
      )}
      <HistoryButton id={deed.id} />
      <DialogButton id="retract" title="Retract this deed?" label="Retract">
        <RetractForm deed={deed} />
      </DialogButton>
    </>
  );
}
