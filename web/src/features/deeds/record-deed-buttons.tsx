import type { ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { lazyExport } from '../../components/lazy-export';
import { DialogButton, type DialogButtonProps } from '../../forms/dialog';
import type { NewBeheadingProps } from './beheading-forms';

const BeheadingForm = lazyExport(() => import('./beheading-forms'), 'NewBeheadingForm');
const DeathForm = lazyExport(() => import('./death-forms'), 'NewDeathForm');
const FirstDeathForm = lazyExport(() => import('./death-forms'), 'NewFirstDeathForm');
const GatheringForm = lazyExport(() => import('./game-forms'), 'NewGatheringForm');
const PrizeForm = lazyExport(() => import('./game-forms'), 'NewPrizeForm');

export interface RecordButtonProps {
  /** Replaces the dialog's title, which is also the button's words unless there is a `label`. */
  title?: string;
  label?: string;
  button?: ButtonProps;
}

/** Only the Storyteller is offered these buttons. */
function RecordButton(props: DialogButtonProps): ReactNode {
  return useCampaign().may.manage && <DialogButton size="wide" {...props} />;
}

export function RecordBeheadingButton(props: RecordButtonProps & NewBeheadingProps): ReactNode {
  const { title = 'Record a beheading', label, button, ...given } = props;
  const id = `new beheading ${[given.victim?.id, given.victor?.id].join()}`;
  return (
    <RecordButton id={id} title={title} label={label} button={button}>
      <BeheadingForm {...given} />
    </RecordButton>
  );
}

export function RecordDeathButton(props: RecordButtonProps & { character: Reference }): ReactNode {
  const { title = 'Record a death', label, button, character } = props;
  return (
    <RecordButton id={`new death ${character.id}`} title={title} label={label} button={button}>
      <DeathForm character={character} />
    </RecordButton>
  );
}

export function RecordFirstDeathButton(
  props: RecordButtonProps & { character: Reference },
): ReactNode {
  const { title = 'Record a First Death', label, button, character } = props;
  return (
    <RecordButton
      id={`new first death ${character.id}`}
      title={title}
      label={label}
      button={button}
    >
      <FirstDeathForm character={character} />
    </RecordButton>
  );
}

export function DeclareGatheringButton(): ReactNode {
  return (
    <RecordButton id="new gathering" title="Declare the Gathering" button={{ variant: 'filled' }}>
      <GatheringForm />
    </RecordButton>
  );
}

export function ClaimPrizeButton({ claimant }: { claimant?: Reference }): ReactNode {
  const variant = claimant ? 'filled' : 'default';
  return (
    <RecordButton id="new prize" title="Claim the Prize" button={{ variant }}>
      <PrizeForm claimant={claimant} />
    </RecordButton>
  );
}
