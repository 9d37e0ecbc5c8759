import { useState, type ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { SelectField, TextField } from '../../fields/basic-fields';
import { FieldRow } from '../../fields/field-layout';
import { toReference } from '../../forms/form-values';
import { SaveForm } from '../../forms/save-form';
import { HolderFields, KeyLifetimeField, playedBy, type HolderValues } from './holder-fields';
import { endOf, LINK_LIFETIMES } from './lifetimes';

interface InviteValues extends HolderValues {
  name: string | null;
  expiresAt: string;
  keyExpiresAt: string | null;
}

export interface InviteFormProps {
  character?: Reference;
  onSaved: (invite: Schemas['IssuedInvite']) => void;
}

export default function InviteForm({ character, onSaved }: InviteFormProps): ReactNode {
  // A retry must send the same times, or its idempotency key is refused.
  const [openedAt] = useState(Date.now);
  const initialValues: InviteValues = {
    name: null,
    role: 'player',
    characters: character ? [toReference(character)] : [],
    expiresAt: '24',
    keyExpiresAt: null,
  };
  return (
    <SaveForm
      id={`invite ${character?.id ?? ''}`}
      initialValues={initialValues}
      send={(api, { values }) =>
        api.POST('/invites', {
          body: {
            name: values.name ?? undefined,
            role: values.role,
            characters: playedBy(values),
            expiresAt: endOf(values.expiresAt, openedAt),
            keyExpiresAt: endOf(values.keyExpiresAt, openedAt),
          },
        })
      }
      submitLabel="Make the link"
      onSaved={onSaved}
    >
      <TextField
        name="name"
        label="Their name"
        description="The history shows it beside what they write."
      />
      <HolderFields />
      <FieldRow>
        <SelectField name="expiresAt" label="The link lasts" options={LINK_LIFETIMES} />
        <KeyLifetimeField name="keyExpiresAt" />
      </FieldRow>
    </SaveForm>
  );
}
