import type { ReactNode } from 'react';
import { DialogButton } from '../../forms/dialog';
import { NewCharacterForm } from '../characters/character-forms';

export default function OverviewActions(): ReactNode {
  return (
    <DialogButton id="new character" title="New character">
      <NewCharacterForm />
    </DialogButton>
  );
}
