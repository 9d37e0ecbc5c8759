import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { CheckboxField, SelectField, TextField } from '../../fields/basic-fields';
import { MoreFields } from '../../fields/field-layout';
import { useField, useFormState } from '../../forms/form-context';
import { EditForm, SaveForm } from '../../forms/save-form';
import classes from './settings.module.css';
import { CHANGE_TYPES, FORMATS, READERS, type Webhook } from './webhook-words';

type WebhookValues = Omit<Webhook, 'id' | 'overlapEndsAt'>;

const NEW_WEBHOOK: WebhookValues = {
  format: 'discord',
  url: '',
  role: 'public',
  types: null,
  enabled: true,
};

/** By their seconds. */
const OVERLAPS = { '0': 'No longer: it has leaked', '3600': 'For an hour', '86400': 'For a day' };

function toValues({ format, url, role, types, enabled }: Webhook): WebhookValues {
  return { format, url, role, types, enabled };
}

export interface SignedProps {
  onSaved: (webhook: Schemas['CreatedWebhook']) => unknown;
}

export function NewWebhookForm({ onSaved }: SignedProps): ReactNode {
  return (
    <SaveForm
      id="new webhook"
      initialValues={NEW_WEBHOOK}
      secrets={['url']}
      send={(api, { values }) =>
        api.POST('/webhooks', { body: { ...values, url: values.url.trim() } })
      }
      saved={() => 'The webhook is added.'}
      onSaved={onSaved}
    >
      <WebhookFields />
    </SaveForm>
  );
}

export function EditWebhookForm({ id }: { id: string }): ReactNode {
  const params = { path: { webhook: id } };
  return (
    <EditForm
      id={`webhook ${id}`}
      load={(api) => api.GET('/webhooks/{webhook}', { params })}
      toValues={toValues}
      secrets={['url']}
      send={(api, { changes }) =>
        api.PATCH('/webhooks/{webhook}', { params, body: { ...changes, url: changes.url?.trim() } })
      }
      saved={() => 'The webhook is saved.'}
    >
      <CheckboxField
        name="enabled"
        label="Switched on"
        description="While it is off, news waits."
      />
      <WebhookFields />
      <p className="faint">
        Changing “Send to” or “It is told” drops the deliveries, those that still wait too.
      </p>
    </EditForm>
  );
}

export function RotateWebhookForm({ id, onSaved }: SignedProps & { id: string }): ReactNode {
  return (
    <SaveForm
      id={`rotate webhook ${id}`}
      initialValues={{ overlapSeconds: '86400' }}
      send={(api, { values }) =>
        api.POST('/webhooks/{webhook}/rotate', {
          params: { path: { webhook: id } },
          body: { overlapSeconds: Number(values.overlapSeconds) },
        })
      }
      submitLabel="Make a new secret"
      onSaved={onSaved}
    >
      <SelectField
        name="overlapSeconds"
        label="The old secret also works"
        description="That gives you time to put the new one into your program."
        options={OVERLAPS}
      />
    </SaveForm>
  );
}

function WebhookFields(): ReactNode {
  const { format } = useFormState<WebhookValues>().values;
  const isDiscord = format === 'discord';
  return (
    <>
      <SelectField name="format" label="Send to" options={FORMATS} />
      <TextField
        name="url"
        label="Address"
        placeholder={isDiscord ? 'https://discord.com/api/webhooks/…' : 'https://…'}
        description={
          isDiscord
            ? 'In Discord: Edit Channel, Integrations, Webhooks, New Webhook, Copy Webhook URL.'
            : 'Each change is posted there, signed as Standard Webhooks.'
        }
        required
      />
      <SelectField name="role" label="It is told" options={READERS} />
      <MoreFields title="Only some kinds of news">
        <TypesField />
      </MoreFields>
    </>
  );
}

function TypesField(): ReactNode {
  const { value, onChange, error } = useField<string[] | null>('types');
  return (
    <Checkbox.Group
      label="Kinds of news"
      description="With none ticked, all are sent, except that Discord gets no actions and rolls."
      value={value ?? []}
      onChange={(types) => onChange(types.length > 0 ? types : null)}
      error={error}
    >
      <div className={classes.choices}>
        {Object.entries(CHANGE_TYPES).map(([type, label]) => (
          <Checkbox key={type} value={type} label={label} />
        ))}
      </div>
    </Checkbox.Group>
  );
}
