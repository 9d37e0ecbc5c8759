import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useIdentity } from '../../app/identity';
import { useList } from '../../campaign/queries';
import { Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { Stamp } from '../../components/stamp';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';
import { formatInstant } from '../../text/words';
import { ActionRow } from './action-row';
import { CopyField } from './copy-field';
import { Holder } from './holder';
import { EditKeyForm, IssueKeyForm, RotateKeyForm } from './key-forms';
import { Intro } from './settings-frame';
import { ShownOnce } from './shown-once';

export function KeysSection(): ReactNode {
  const list = useList('/keys', {});
  const [issued, setIssued] = useState<Schemas['IssuedKey'] | null>(null);
  const issue = (
    <DialogButton id="issue key" title="Issue a key">
      <IssueKeyForm onSaved={setIssued} />
    </DialogButton>
  );
  return (
    <Section title="Keys" actions={issue}>
      <Intro>
        Whoever accepts an invite gets a key, and is listed here. Issue one yourself for a program,
        or for someone who uses several devices.
      </Intro>
      <PagedList list={list} empty="Nobody has a key to this campaign yet.">
        {(keys) => (
          <ul className="rows">
            {keys.map((key) => (
              <KeyRow key={key.id} stored={key} onRotated={setIssued} />
            ))}
          </ul>
        )}
      </PagedList>
      {issued && (
        <ShownOnce title={`The key of ${issued.name}`} onDone={() => setIssued(null)}>
          <p>Copy it now: it is not shown again. Whoever has it can sign in as {issued.name}.</p>
          <CopyField label="Key" value={issued.key} />
        </ShownOnce>
      )}
    </Section>
  );
}

interface KeyRowProps {
  stored: Schemas['Key'];
  onRotated: (key: Schemas['IssuedKey']) => void;
}

function KeyRow({ stored, onRotated }: KeyRowProps): ReactNode {
  const { id, name, expiresAt, lastUsedAt } = stored;
  const isOwn = useIdentity().id === id;
  const hasExpired = expiresAt !== null && new Date(expiresAt) < new Date();
  const subject = `the key of ${name}`;
  const actions = (
    <>
      <DialogButton id={`edit ${id}`} title={`Edit ${subject}`} label="Edit">
        <EditKeyForm stored={stored} isOwn={isOwn} />
      </DialogButton>
      <DialogButton id={`rotate ${id}`} title={`Replace ${subject}`} label="Replace" size="md">
        <RotateKeyForm stored={stored} isOwn={isOwn} onSaved={onRotated} />
      </DialogButton>
      <DeleteButton
        id={id}
        name={subject}
        verb="Revoke"
        send={(api) => api.DELETE('/keys/{key}', { params: { path: { key: id } } })}
      >
        <p>
          {isOwn ? 'This is your own key. You are' : 'They are'} signed out at once, and only a new
          invite or key leads back in. What was written with it stays.
        </p>
      </DeleteButton>
    </>
  );
  return (
    <ActionRow actions={actions}>
      <Holder of={stored} /> {isOwn && <Stamp tone="living">You</Stamp>}{' '}
      {hasExpired && <Stamp tone="grave">Expired</Stamp>}
      <div className="faint">
        {lastUsedAt ? `Last used ${formatInstant(lastUsedAt)}.` : 'Not used yet.'}
        {expiresAt && ` ${hasExpired ? 'Ended' : 'Ends'} ${formatInstant(expiresAt)}.`}
      </div>
    </ActionRow>
  );
}
