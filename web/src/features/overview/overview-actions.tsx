import type { ReactNode } from 'react';
import { lazyExport } from '../../components/lazy-export';
import { DialogButton } from '../../forms/dialog';
import { RecordBeheadingButton } from '../deeds/record-deed-buttons';
import { NewDuelButton } from '../duels/new-duel-button';

const NewCharacterForm = lazyExport(
  () => import('../characters/character-forms'),
  'NewCharacterForm',
);

export default function OverviewActions(): ReactNode {
  return (
    <>
      <RecordBeheadingButton button={{ variant: 'filled' }} />
      <NewDuelButton button={{ variant: 'default' }} />
      <DialogButton id="new character" title="New character">
        <NewCharacterForm />
      </DialogButton>
    </>
  );
}
