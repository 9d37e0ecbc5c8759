import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useIdentity } from '../../app/identity';
import { Notice } from '../../components/notice';

/** Warns that a browser holds one key at a time. */
export function ReplacedKeyNotice(): ReactNode {
  const { role, name, campaign } = useIdentity();
  if (role === 'guest') return null;
  const who = `${name ?? `the ${role}`}${campaign ? ` in ${campaign.name}` : ''}`;
  return (
    <Notice tone="warning" title={`You are signed in as ${who}`}>
      <p>
        Going on replaces that in this browser, and erases its unsaved drafts. To come back you will
        need its key or a new link. To keep both, use a private window or another browser.
      </p>
      <p>
        <Link to="/">Stay as you are</Link>
      </p>
    </Notice>
  );
}
