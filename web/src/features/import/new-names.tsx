import { Spoiler } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { countOf, formatNumber } from '../../text/words';
import classes from './import.module.css';

export interface NewNamesProps {
  report: Schemas['ImportReport'];
  isStored?: boolean;
}

const KINDS = ['character', 'place', 'group'] as const;

/** The records that a file makes only by naming them. Sorting puts two spellings side by side. */
export function NewNames({ report, isStored }: NewNamesProps): ReactNode {
  const { newNames, newNameCount } = report;
  if (newNameCount === 0) return null;
  return (
    <>
      <h3>{isStored ? 'Also added' : 'Also to add'}</h3>
      <p className="faint">
        The file names these, and they {isStored ? 'were' : 'are'} not in the archive. Look for a
        misspelling.
        {newNameCount > newNames.length &&
          ` Only ${formatNumber(newNames.length)} of ${formatNumber(newNameCount)} are listed.`}
      </p>
      {KINDS.map((kind) => {
        const names = newNames.flatMap((one) => (one.kind === kind ? one.name : []));
        if (names.length === 0) return null;
        return (
          <Spoiler key={kind} maxHeight={200} showLabel="Show all" hideLabel="Show fewer">
            <p className={classes.lines}>
              <strong>{countOf(names.length, kind)}:</strong>{' '}
              {names.sort((one, other) => one.localeCompare(other)).join(' · ')}
            </p>
          </Spoiler>
        );
      })}
    </>
  );
}
