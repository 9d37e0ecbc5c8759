import { Button, Group } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { Notice } from '../components/notice';
import { ProblemNotice } from '../components/problem-notice';
import { Dialog, useDialog } from '../forms/dialog';
import { toLabel } from '../text/words';
import { useIdentity } from './identity';
import classes from './layout.module.css';
import { signOut } from './session';

/** Who is signed in, with the button that signs in or out. */
export function Account(): ReactNode {
  const { role, name } = useIdentity();
  const { pathname, search } = useLocation();
  const dialog = useDialog('sign out');
  const signingOut = useMutation({ mutationFn: signOut });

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
      <button className={classes.link} onClick={dialog.open}>
        Sign out
      </button>
      <Dialog control={dialog} title="Sign out?" size="md">
        <p>
          You are signed in as {name ?? `the ${role}`}. To come back you will need your key, or a
          new invite. Drafts that you have not saved are erased from this browser.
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

/** Tells someone who did not sign out why they are now a guest. */
export function EndedKeyNotice(): ReactNode {
  const isGuest = useIdentity().role === 'guest';
  const [hadKey, setHadKey] = useLocalStorage({
    key: 'signed in',
    defaultValue: false,
    getInitialValueInEffect: false,
    sync: false,
  });
  const [hasEnded] = useState(isGuest && hadKey);
  useEffect(() => setHadKey(!isGuest), [isGuest, setHadKey]);
  return (
    hasEnded && (
      <Notice tone="warning">
        Your key has expired or was revoked, or its campaign was deleted, so you are reading as a
        guest.
      </Notice>
    )
  );
}
