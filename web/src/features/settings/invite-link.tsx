import { QRCode } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { Notice } from '../../components/notice';
import { formatInstant } from '../../text/words';
import { isLocalOnly } from './addresses';
import { CopyField } from './copy-field';
import classes from './settings.module.css';

export default function InviteLink({ invite }: { invite: Schemas['IssuedInvite'] }): ReactNode {
  return (
    <>
      <p>
        Send this link to one person, or let them scan the code. It works once, until{' '}
        {formatInstant(invite.expiresAt)}, and is not shown again.
      </p>
      {isLocalOnly(invite.url) && <LocalOnlyNotice />}
      <div className={classes.invite}>
        <CopyField label="Invite link" value={invite.url} />
        <QRCode
          value={invite.url}
          size={200}
          className={classes.code}
          aria-label="The link as a QR code"
        />
      </div>
    </>
  );
}

function LocalOnlyNotice(): ReactNode {
  return (
    <Notice tone="warning" title="This link opens only on this computer">
      <p>
        To try it here, use a private window. For phones on your Wi-Fi, stop Quickening and start it
        again with this computer’s address, which the terminal suggests:
      </p>
      <p>
        <code>HOST=192.168.… npm start</code>
      </p>
      <p>Then open the link that the terminal prints, and make a new invite there.</p>
    </Notice>
  );
}
