import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useIdentity } from '../../app/identity';
import { Notice } from '../../components/notice';
import { TextField } from '../../fields/basic-fields';
import { EditForm, SaveForm } from '../../forms/save-form';
import { formatInstant } from '../../text/words';
import { HolderFields, KeyLifetimeField, playedBy, type HolderValues } from './holder-fields';
import { endOf } from './lifetimes';

interface KeyValues extends HolderValues {
  name: string;
  expiresAt: string | null;
}

const NEW_KEY: KeyValues = { name: '', role: 'player', characters: [], expiresAt: null };
const UNCHANGED = 'unchanged';

export interface IssueKeyFormProps {
  onSaved: (key: Schemas['IssuedKey']) => void;
}

export interface StoredKeyProps {
  stored: Schemas['Key'];
  /** Whether it is the key that this browser is signed in with. */
  isOwn: boolean;
}

export function IssueKeyForm({ onSaved }: IssueKeyFormProps): ReactNode {
  const [openedAt] = useState(Date.now);
  return (
    <SaveForm
      id="new key"
      initialValues={NEW_KEY}
      send={(api, { values }) =>
        api.POST('/keys', {
          body: {
            ...values,
            characters: playedBy(values),
            expiresAt: endOf(values.expiresAt, openedAt),
          },
        })
      }
      submitLabel="Issue the key"
      onSaved={onSaved}
    >
      <TextField name="name" label="Whose it is" required />
      <HolderFields />
      <KeyLifetimeField name="expiresAt" />
    </SaveForm>
  );
}

export function EditKeyForm({ stored, isOwn }: StoredKeyProps): ReactNode {
  const [openedAt] = useState(Date.now);
  const longest = useIdentity().expiresAt;
  const params = { path: { key: stored.id } };
  return (
    <EditForm
      id={`key ${stored.id}`}
      load={(api) => api.GET('/keys/{key}', { params })}
      toValues={({ name, role, characters, expiresAt }): KeyValues => ({
        name,
        role,
        characters,
        expiresAt: expiresAt && UNCHANGED,
      })}
      send={(api, { values, changes }) => {
        const { role, expiresAt: hours } = changes;
        const body = {
          ...changes,
          characters: role || changes.characters ? playedBy(values) : undefined,
          expiresAt: hours === undefined ? undefined : (endOf(hours, openedAt) ?? longest),
        };
        return api.PATCH('/keys/{key}', { params, body });
      }}
      saved={({ name }) => `The key of ${name} is saved.`}
    >
      {isOwn && (
        <Notice tone="warning">
          This is your own key. If you give it a lesser role or an end, you cannot take that back.
        </Notice>
      )}
      <TextField name="name" label="Whose it is" required />
      <HolderFields />
      <KeyLifetimeField
        name="expiresAt"
        others={stored.expiresAt ? { [UNCHANGED]: `Until ${formatInstant(stored.expiresAt)}` } : {}}
      />
    </EditForm>
  );
}

export function RotateKeyForm(props: StoredKeyProps & IssueKeyFormProps): ReactNode {
  const { stored, isOwn, onSaved } = props;
  return (
    <SaveForm
      id={`rotate key ${stored.id}`}
      initialValues={{}}
      send={(api) => api.POST('/keys/{key}/rotate', { params: { path: { key: stored.id } } })}
      saved={isOwn ? () => 'Your key is replaced.' : undefined}
      submitLabel="Replace the key"
      onSaved={({ key, ...rotated }) => key && onSaved({ ...rotated, key })}
    >
      <p>
        The old key stops working at once, and a new one has the same rights.{' '}
        {isOwn
          ? 'Only this browser gets it, and any other is signed out. For a key to keep, use “Issue a key”.'
          : `${stored.name} is signed out until you give them the new one.`}
      </p>
    </SaveForm>
  );
}
