import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Loading } from '../../components/loaded';
import { Page } from '../../components/page';
import { ProblemNotice } from '../../components/problem-notice';
import { Form } from '../../forms/form';
import { useDraftForm } from '../../forms/use-draft-form';
import { isInviteToken, readPasted, type Credential } from './arrival';
import { KeyField } from './key-field';
import { ReplacedKeyNotice } from './replaced-key-notice';
import { signIn } from './sign-in';
import classes from './start.module.css';

export default function SignInPage(): ReactNode {
  const location = useLocation();
  const from = (location.state as { from?: string } | null)?.from;
  const navigate = useNavigate();
  const form = useDraftForm('sign in', { key: '' }, ['key']);

  // An invite works once, so it is shown before it is spent.
  const enter = async (credential: Credential): Promise<void> =>
    'token' in credential && isInviteToken(credential.token)
      ? navigate(`/invites/${credential.token}`)
      : signIn(credential, from);

  const byLink = useMutation({ mutationFn: enter });
  const { mutate } = byLink;
  const triedHash = useRef('');
  useEffect(() => {
    const { hash } = location;
    if (hash === triedHash.current) return;
    triedHash.current = hash;
    const credential = readPasted(hash);
    if (hash) void navigate('/sign-in', { replace: true });
    if ('token' in credential) mutate(credential);
  }, [location, navigate, mutate]);

  if (byLink.isPending || byLink.isSuccess) {
    return (
      <Page title="Signing you in">
        <Loading />
      </Page>
    );
  }
  return (
    <div className={classes.narrow}>
      <Page title="Sign in">
        {byLink.error && (
          <ProblemNotice error={byLink.error} title="The link did not sign you in" />
        )}
        <ReplacedKeyNotice />
        <div className="card">
          <Form
            form={form}
            submit={() => enter(readPasted(form.values.key))}
            submitLabel="Sign in"
            failureTitle="Not signed in"
          >
            <KeyField name="key" label="Your key or link" required />
          </Form>
        </div>
        <dl className={classes.help}>
          <dt>Are you a player or a Watcher?</dt>
          <dd>Ask your Storyteller for an invite link, and open it. You need no key.</dd>
          <dt>Did you start Quickening yourself?</dt>
          <dd>
            Open the link that the terminal printed. Each start prints a new one. The admin key from
            the first start works here too.
          </dd>
        </dl>
      </Page>
    </div>
  );
}
