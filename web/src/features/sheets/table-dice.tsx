import { useState, type ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { MoreFields } from '../../fields/field-layout';
import { useFormState } from '../../forms/form-context';
import type { Send } from '../../forms/save-form';
import { useDryRun } from '../../forms/use-dry-run';
import type { DeedValues } from '../deeds/deed-values';
import { OWN_DICE, RollFields } from '../deeds/roll-fields';

export type RollValues = Pick<DeedValues, 'rolls'>;

export interface TableDiceProps<Values, Data> {
  /** The form's request, which is tried to learn what rolls it calls for. */
  send: Send<Values, Data>;
  rollsOf: (reply: Data) => object | undefined;
}

/** The dice of a form that has no preview. Only the Storyteller may give them. */
export function TableDice<Values extends object, Data>({
  send,
  rollsOf,
}: TableDiceProps<Values, Data>): ReactNode {
  const { may } = useCampaign();
  const { rolls } = useFormState<RollValues>().values;
  const [startsOpen] = useState(Object.keys(rolls).length > 0);
  const [wasOpened, setOpened] = useState(startsOpen);
  const { lastData } = useDryRun(send, () => wasOpened);
  if (!may.manage) return null;
  return (
    <MoreFields title={OWN_DICE} open={startsOpen} onToggle={() => setOpened(true)}>
      <RollFields rolls={lastData && rollsOf(lastData)} />
    </MoreFields>
  );
}
