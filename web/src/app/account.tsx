import { Button, Group } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { Notice } from '../components/notice';
import { ProblemNotice } from '../components/problem-notice';
import { Dialog, useDialog } from '../forms/dialog';
import { toLabel } from '../text/words';
import { useIdentity, type Identity } from './identity';
import classes from './layout.module.css';
import { signOut } from './session';
import { storageKey } from './storage';

/** Who is signed in, with the button that signs in or out. */
export function Account(): ReactNode {
  const { role, name } = useIdentity();
  const { pathname, search } = useLocation();

  if (role === 'guest') {
    return (
      <Link to="/sign-in" state={{ from: pathname + search }} className={classes.link}>
        Sign in
      </Link>
    );
  }
  return (
    <>
      <span className={classes.who}>{name ?? toLabel(role)}</span>
      <SignOutButton isInMasthead />
    </>
  );
}

/** Tells someone who did not sign out why they are now a guest. Their drafts, and a deleted campaign's key, are still here. */
export function EndedKeyNotice(): ReactNode {
  const isGuest = useIdentity().role === 'guest';
  const [hadKey, setHadKey] = useLocalStorage({
    key: storageKey('signed in'),
    defaultValue: false,
    getInitialValueInEffect: false,
    sync: false,
  });
  useEffect(() => {
    if (!isGuest) setHadKey(true);
  }, [isGuest, setHadKey]);
  if (!isGuest || !hadKey) return null;
  return (
    <Notice tone="warning">
      Your key has expired or was revoked, or its campaign was deleted, so you are reading as a
      guest. <SignOutButton />
    </Notice>
  );
}

function SignOutButton({ isInMasthead }: { isInMasthead?: boolean }): ReactNode {
  const identity = useIdentity();
  const dialog = useDialog('sign out');
  const signingOut = useMutation({ mutationFn: signOut });
  return (
    <>
      {isInMasthead ? (
        <button className={classes.link} onClick={dialog.open}>
          Sign out
        </button>
      ) : (
        <Button variant="default" size="compact-sm" onClick={dialog.open}>
          Sign out
        </Button>
      )}
      <Dialog control={dialog} title="Sign out?" size="md">
        <p>
          {describeWayBack(identity)} Drafts that you have not saved are erased from this browser.
        </p>
        {signingOut.error && <ProblemNotice error={signingOut.error} />}
        <Group justify="end" mt="md">
          <Button variant="default" onClick={() => void dialog.close()}>
            Stay
          </Button>
          <Button loading={signingOut.isPending} onClick={() => signingOut.mutate()}>
            Sign out
          </Button>
        </Group>
      </Dialog>
    </>
  );
}

function describeWayBack({ role, name }: Identity): string {
  if (role === 'guest') return 'This browser forgets your key, even if its campaign is restored.';
  const other = role === 'admin' ? 'the link that each start of Quickening prints' : 'a new invite';
  return `You are signed in as ${name ?? `the ${role}`}. To come back you will need your key, or ${other}.`;
}
