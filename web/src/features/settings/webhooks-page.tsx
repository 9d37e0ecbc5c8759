import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useList } from '../../campaign/queries';
import { Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { Stamp } from '../../components/stamp';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';
import { useSave } from '../../forms/use-save';
import { formatInstant, joinWords } from '../../text/words';
import { ActionRow } from './action-row';
import { shortenAddress } from './addresses';
import { CopyField } from './copy-field';
import { Deliveries } from './deliveries';
import { Intro, SettingsFrame } from './settings-frame';
import { ShownOnce } from './shown-once';
import { EditWebhookForm, NewWebhookForm, RotateWebhookForm } from './webhook-forms';
import { CHANGE_TYPES, describeFailure, FORMATS, READERS, type Webhook } from './webhook-words';

type Signed = Schemas['CreatedWebhook'];

export default function WebhooksPage(): ReactNode {
  return (
    <SettingsFrame tab="Webhooks">
      <WebhooksSection />
    </SettingsFrame>
  );
}

function WebhooksSection(): ReactNode {
  const list = useList('/webhooks', {});
  const [signed, setSigned] = useState<Signed | null>(null);
  const add = (
    <DialogButton id="new webhook" title="Add a webhook" button={{ variant: 'filled' }}>
      {/* Discord checks no signature, so its secret is of no use. */}
      <NewWebhookForm onSaved={(webhook) => webhook.format !== 'discord' && setSigned(webhook)} />
    </DialogButton>
  );
  return (
    <Section title="Where news is sent" actions={add}>
      <Intro>
        A webhook posts each beheading, duel and other change to a Discord channel or to a program
        of yours, as it is written.
      </Intro>
      <PagedList list={list} empty="Nothing is sent anywhere yet.">
        {(webhooks) => (
          <ul className="rows">
            {webhooks.map((webhook) => (
              <WebhookRow key={webhook.id} webhook={webhook} onRotated={setSigned} />
            ))}
          </ul>
        )}
      </PagedList>
      {signed && (
        <ShownOnce title="The webhook’s secret" onDone={() => setSigned(null)}>
          <p>
            With it your program can check that a message came from here. Copy it now: it is not
            shown again.
          </p>
          <CopyField label="Signing secret" value={signed.secret} />
        </ShownOnce>
      )}
    </Section>
  );
}

function WebhookRow(props: { webhook: Webhook; onRotated: (webhook: Signed) => void }): ReactNode {
  const { id, url, role, types, format, enabled, overlapEndsAt } = props.webhook;
  const name = shortenAddress(url);
  const params = { path: { webhook: id } };
  const ping = useSave({ send: (api) => api.POST('/webhooks/{webhook}/ping', { params }) });
  const actions = (
    <>
      <Button
        variant="default"
        aria-label={`Test ${name}`}
        loading={ping.isPending}
        onClick={() => ping.mutate()}
      >
        Test
      </Button>
      <DialogButton id={`deliveries ${id}`} title={`Deliveries to ${name}`} label="Deliveries">
        <Deliveries webhook={id} />
      </DialogButton>
      <DialogButton id={`edit ${id}`} title={`Edit ${name}`} label="Edit">
        <EditWebhookForm id={id} />
      </DialogButton>
      {format !== 'discord' && (
        <DialogButton id={`rotate ${id}`} title={`New secret for ${name}`} label="New secret">
          <RotateWebhookForm id={id} onSaved={props.onRotated} />
        </DialogButton>
      )}
      <DeleteButton
        id={id}
        name={name}
        send={(api) => api.DELETE('/webhooks/{webhook}', { params })}
      >
        <p>Nothing more is sent there. This cannot be undone.</p>
      </DeleteButton>
    </>
  );
  return (
    <ActionRow actions={actions}>
      <strong>{name}</strong>{' '}
      {enabled ? <Stamp tone="living">On</Stamp> : <Stamp tone="warning">Switched off</Stamp>}{' '}
      {role === 'storyteller' && <Stamp tone="secret">Gets secrets</Stamp>}
      <div className="faint">
        {FORMATS[format]}. {READERS[role]}.
        {types && ` Only: ${joinWords(types.map((type) => CHANGE_TYPES[type]))}.`}
        {overlapEndsAt && ` The old secret signs too until ${formatInstant(overlapEndsAt)}.`}
      </div>
      <div role="status" className={ping.data?.delivered ? undefined : 'warning'}>
        {ping.data &&
          (ping.data.delivered
            ? 'The test message arrived.'
            : `The test message did not arrive. ${describeFailure(ping.data)}`)}
      </div>
    </ActionRow>
  );
}
