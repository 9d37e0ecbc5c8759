import { VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { RecordLink } from '../../campaign/links';
import { formatNumber } from '../../text/words';
import classes from './verdict.module.css';
import { formatValue, nameField } from './verdict-words';

type Change = Schemas['Change'];

/** What changes on each sheet, from what to what. */
export function Changes({ changes }: { changes: readonly Change[] }): ReactNode {
  const sheets = new Map<string | undefined, Change[]>();
  for (const change of changes) {
    const id = change.character?.id;
    sheets.set(id, [...(sheets.get(id) ?? []), change]);
  }
  return (
    <div className={classes.sheets}>
      {[...sheets].map(([id = '', own]) => (
        <div key={id}>
          <RecordLink type="character" record={own[0]?.character} fallback="Someone unknown" />
          <dl className={classes.changes}>
            {own.map((change) => (
              <div key={change.field}>
                <dt>{nameField(change.field)}</dt>
                <dd>
                  <BeforeAndAfter {...change} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}

function BeforeAndAfter({ before, after }: Pick<Change, 'before' | 'after'>): ReactNode {
  const gain = typeof after === 'number' && typeof before === 'number' ? after - before : 0;
  return (
    <>
      <span className="faint">{formatValue(before)}</span> <span aria-hidden>→</span>
      <VisuallyHidden>becomes</VisuallyHidden> <strong>{formatValue(after)}</strong>{' '}
      {gain !== 0 && (
        <span className={gain > 0 ? classes.gain : classes.loss}>
          ({gain > 0 ? '+' : '−'}
          {formatNumber(Math.abs(gain))})
        </span>
      )}
    </>
  );
}
