import { NativeSelect } from '@mantine/core';
import { omit, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { SelectField } from '../../fields/basic-fields';
import { AUDIENCES, SecrecyFields } from '../../fields/secrecy-fields';
import { useField, useFormState } from '../../forms/form-context';
import { CONFIDENCES, formatConfidence, type Confidence } from './confidence';

export const WATCHER_AUDIENCES = omit(AUDIENCES, ['storyteller']);

/** The form's `confidence`. A number or a word that another tool stored stays on offer. */
export function ConfidenceField(): ReactNode {
  const { value, onChange, error } = useField<Confidence>('confidence');
  const stored = useFormState<{ confidence: Confidence }>().base.confidence;
  const choices = uniq([null, ...CONFIDENCES, stored, value]);
  return (
    <NativeSelect
      label="Confidence"
      data={choices.map((choice, index) => ({
        value: String(index),
        label: formatConfidence(choice) || 'Not stated',
      }))}
      value={String(choices.indexOf(value))}
      onChange={({ target }) => onChange(choices[Number(target.value)] ?? null)}
      error={error}
    />
  );
}

export interface ReadersFieldsProps {
  /** Whether this key may choose, which a Watcher's may not if that could publish another key's record. */
  mayChoose: boolean;
  path?: string;
}

/** Who sees the record, or its part at `path`, as far as the role can choose. */
export function ReadersFields({ mayChoose, path }: ReadersFieldsProps): ReactNode {
  const { may } = useCampaign();
  if (may.manage) return <SecrecyFields path={path} />;
  const name = path ? `${path}.visibility` : 'visibility';
  return mayChoose && <SelectField name={name} label="Seen by" options={WATCHER_AUDIENCES} />;
}
