import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { formatNumber, toLabel } from '../../text/words';

/** What a fork lacks or has changed, besides what its date and its reader leave out. */
export function Losses({ groups }: { groups: readonly Schemas['LossGroup'][] }): ReactNode {
  if (groups.length === 0) return <p>Nothing else is lost.</p>;
  return groups.map(({ kind, count, items }) => (
    <details key={kind}>
      <summary>
        {toLabel(kind)}: {formatNumber(count)} left out or changed
      </summary>
      <ul>
        {items.map(({ summary, reason }, index) => (
          <li key={index}>
            {upperFirst(summary)} <div className="faint">{reason}</div>
          </li>
        ))}
        {count > items.length && <li>And {formatNumber(count - items.length)} more.</li>}
      </ul>
    </details>
  ));
}
