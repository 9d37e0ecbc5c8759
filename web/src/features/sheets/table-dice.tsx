import { Checkbox, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { useField } from '../../forms/form-context';
import type { Send } from '../../forms/save-form';
import { useDryRun } from '../../forms/use-dry-run';
import { countOf } from '../../text/words';
import { readFaces } from '../deeds/deed-values';
import { nameRoll } from '../deeds/verdict-words';
import { memberOf, membersOf, withMember } from '../rulesets/json-schema';

export type Rolls = Record<string, number[]>;

export interface TableDiceProps<Values, Data> {
  /** The form's request, which is tried to learn what rolls it calls for. */
  send: Send<Values, Data>;
  rollsOf: (reply: Data) => object | undefined;
}

/** The form's `rolls`, which only the Storyteller may give. */
export function TableDice<Values extends object, Data>(
  props: TableDiceProps<Values, Data>,
): ReactNode {
  const { may } = useCampaign();
  const { value, onChange } = useField<Rolls>('rolls');
  const [isChosen, setChosen] = useState(Object.keys(value).length > 0);
  if (!may.manage) return null;
  return (
    <Stack gap="xs">
      <Checkbox
        label="Use the dice that fell on the table"
        checked={isChosen}
        onChange={({ target }) => {
          setChosen(target.checked);
          onChange({});
        }}
      />
      {isChosen && <Faces {...props} />}
    </Stack>
  );
}

function Faces<Values extends object, Data>({
  send,
  rollsOf,
}: TableDiceProps<Values, Data>): ReactNode {
  const { value, onChange, errors } = useField<Rolls>('rolls');
  const { data, error } = useDryRun(send, () => true).query;
  // Faces that are half typed are refused, and their box must stay.
  const [reply, setReply] = useState(data);
  if (data && data !== reply) setReply(data);
  const called = reply && rollsOf(reply);
  const names = new Set([...membersOf(called), ...membersOf(value)].map(([name]) => name));

  if (names.size === 0) {
    const reason = reply
      ? 'This calls for no dice.'
      : 'Fill in the rest, to see which dice it calls for.';
    return (
      <p className="faint" role="status">
        {(reply ?? error) && reason}
      </p>
    );
  }
  return [...names].map((name) => (
    <FacesInput
      key={name}
      label={names.size > 1 ? `Faces: ${nameRoll(name)}` : 'Faces'}
      count={(memberOf(memberOf(called, name), 'faces') as number[] | undefined)?.length}
      faces={value[name]}
      onChange={(faces) => onChange(withMember(value, name, faces) as Rolls)}
      error={Object.entries(errors).find(([path]) => `${path}.`.startsWith(`rolls.${name}.`))?.[1]}
    />
  ));
}

interface FacesInputProps {
  label: string;
  count: number | undefined;
  faces: number[] | undefined;
  onChange: (faces: number[] | undefined) => void;
  error: string | undefined;
}

function FacesInput({ count, faces, onChange, ...input }: FacesInputProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const dice = count === undefined ? 'The faces' : countOf(count, 'die', 'dice');
  return (
    <TextInput
      {...input}
      description={`${dice}, with spaces between. Left empty, the service rolls.`}
      autoComplete="off"
      value={typed ?? faces?.join(' ') ?? ''}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value.trim() ? readFaces(target.value) : undefined);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
