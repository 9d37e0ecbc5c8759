import { Button } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isTemporary } from '../../api/api-error';
import { read, serviceApi } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useIdentity } from '../../app/identity';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { LoadedPage } from '../../components/loaded-page';
import { Page } from '../../components/page';
import { ProblemNotice } from '../../components/problem-notice';
import { joinWords } from '../../text/words';
import { ROLE_RIGHTS } from '../settings/roles';
import { campaignPath } from './arrival';
import { ReplacedKeyNotice } from './replaced-key-notice';
import { signIn } from './sign-in';
import classes from './start.module.css';

const ROLES = { player: 'a player', watcher: 'a Watcher', storyteller: 'a Storyteller' };

export default function InvitePage(): ReactNode {
  const token = usePathParameter('token');
  const query = useQuery({
    queryKey: ['invite', token],
    queryFn: () => read(serviceApi.POST('/v1/invites/preview', { body: { token } })),
    staleTime: 'static',
  });
  return (
    <div className={classes.narrow}>
      {query.error && !isTemporary(query.error) ? (
        <ClosedInvite />
      ) : (
        <LoadedPage query={query}>
          {(invite) => <OpenInvite invite={invite} token={token} />}
        </LoadedPage>
      )}
    </div>
  );
}

function OpenInvite(props: { invite: Schemas['InvitePreview']; token: string }): ReactNode {
  const { campaignName, role, characterNames } = props.invite;
  const isGuest = useIdentity().role === 'guest';
  const accepting = useMutation({ mutationFn: () => signIn({ token: props.token }) });
  return (
    <Page title={campaignName} label="An invitation to">
      <ReplacedKeyNotice />
      <div className="card">
        <p className="lede">
          You are invited as {ROLES[role]}
          {characterNames.length > 0 && `, to play ${joinWords(characterNames)}`}.
        </p>
        <p>{ROLE_RIGHTS[role]}</p>
        <p>
          The invite works once, and signs in only this browser. So accept it on the device that you
          will use, and not in a chat app’s own browser.
        </p>
        {accepting.error && <ProblemNotice error={accepting.error} title="Not accepted" />}
        <Button
          size="md"
          mt="sm"
          loading={accepting.isPending || accepting.isSuccess}
          onClick={() => accepting.mutate()}
        >
          {isGuest ? 'Accept the invite' : 'Accept and switch'}
        </Button>
      </div>
    </Page>
  );
}

/** Players often come back by the link that they first got. */
function ClosedInvite(): ReactNode {
  const { campaign } = useIdentity();
  return (
    <Page title="This invite is closed">
      <p className="lede">It has been used, has expired or was revoked.</p>
      {campaign ? (
        <>
          <p>This browser is already signed in to a campaign.</p>
          <Button component={Link} to={campaignPath(campaign)}>
            Open {campaign.name}
          </Button>
        </>
      ) : (
        <p>
          Ask your Storyteller for another, or see <Link to="/">the campaigns</Link> that you may
          read.
        </p>
      )}
    </Page>
  );
}
