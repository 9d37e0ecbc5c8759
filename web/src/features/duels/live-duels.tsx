import type { ReactNode } from 'react';
import { useLiveUpdates } from '../../campaign/use-live-updates';
import { Notice } from '../../components/notice';

/** Keeps every duel on the page current, and says so while it cannot. */
export function LiveDuels(): ReactNode {
  const { isLost } = useLiveUpdates('duel', '/duels');
  return (
    <div role="status">
      {isLost && (
        <Notice tone="warning">
          The connection is lost, so a duel here may be behind. Trying again…
        </Notice>
      )}
    </div>
  );
}
