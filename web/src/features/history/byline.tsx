import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { Stamp } from '../../components/stamp';
import { formatInstant, toLabel } from '../../text/words';

export type BylineProps = Pick<Schemas['Revision'], 'author' | 'recordedAt' | 'undoneBy'>;

/** Who made a revision, and when. */
export function Byline({ author, recordedAt, undoneBy }: BylineProps): ReactNode {
  const role = author.role && toLabel(author.role);
  return (
    <div className="faint">
      {author.name ?? 'Someone unknown'}
      {role && role !== author.name && ` (${role})`}
      {author.actingFor && `, for ${author.actingFor}`}
      {' · '}
      <time dateTime={recordedAt}>{formatInstant(recordedAt)}</time>{' '}
      {undoneBy && <Stamp tone="warning">Undone</Stamp>}
    </div>
  );
}
