import type { ReactNode } from 'react';
import { useList } from '../../campaign/queries';
import { Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { DeleteButton } from '../../forms/delete-button';
import { formatInstant } from '../../text/words';
import { ActionRow } from './action-row';
import { Holder } from './holder';
import { InviteButton } from './invite-button';
import { KeysSection } from './keys-section';
import { Intro, SettingsFrame } from './settings-frame';

export default function PeoplePage(): ReactNode {
  return (
    <SettingsFrame tab="People">
      <InvitesSection />
      <KeysSection />
    </SettingsFrame>
  );
}

function InvitesSection(): ReactNode {
  const list = useList('/invites', {});
  return (
    <Section title="Invites" actions={<InviteButton button={{ variant: 'filled' }} />}>
      <Intro>
        An invite is a link that signs in one player, Watcher or fellow Storyteller, on one device.
      </Intro>
      <PagedList list={list} empty="No invite is waiting to be accepted.">
        {(invites) => (
          <ul className="rows">
            {invites.map((invite) => (
              <ActionRow
                key={invite.id}
                actions={
                  <DeleteButton
                    id={`invite ${invite.id}`}
                    name={`the invite of ${invite.name}`}
                    verb="Revoke"
                    send={(api) =>
                      api.DELETE('/invites/{invite}', { params: { path: { invite: invite.id } } })
                    }
                  >
                    <p>Its link stops working. You can make another.</p>
                  </DeleteButton>
                }
              >
                <Holder of={invite} />
                <div className="faint">The link works until {formatInstant(invite.expiresAt)}.</div>
              </ActionRow>
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
