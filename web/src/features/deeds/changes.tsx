import { VisuallyHidden } from '@mantine/core';
import { groupBy, sortBy } from 'es-toolkit';
import { useMemo, type ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { formatNumber } from '../../text/words';
import { toPlainSchema } from '../rulesets/json-schema';
import { useRuleset } from '../rulesets/use-ruleset';
import { describeChange, type ChangeLine } from './sheet-changes';
import classes from './verdict.module.css';

export interface ChangesProps {
  changes: readonly Schemas['Change'][];
  /** Whose sheet comes first. */
  first?: Reference | null;
}

/** What changes on each sheet, from what to what. */
export function Changes({ changes, first }: ChangesProps): ReactNode {
  // Until the ruleset is read, the names are made from the keys.
  const ruleset = useRuleset(useCampaign().campaign.ruleset).data;
  const wording = useMemo(
    () => ({ schema: toPlainSchema(ruleset?.sheetSchema ?? {}), labels: ruleset?.labels ?? {} }),
    [ruleset],
  );
  const sheets = Object.entries(groupBy(changes, ({ character }) => character?.id ?? ''));
  return (
    <div className={classes.sheets}>
      {sortBy(sheets, [([id]) => Number(id !== first?.id)]).map(([id, own]) => (
        <div key={id}>
          <RecordLink type="character" record={own[0]?.character} fallback="Someone unknown" />
          <dl className={classes.changes}>
            {own
              .flatMap((change) => describeChange(change, wording))
              .map((line, index) => (
                <Line key={index} {...line} />
              ))}
          </dl>
        </div>
      ))}
    </div>
  );
}

function Line({ name, before, after, gain }: ChangeLine): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <span className="faint">{before}</span> <span aria-hidden>→</span>
        <VisuallyHidden>becomes</VisuallyHidden> <strong>{after}</strong>{' '}
        {gain !== 0 && (
          <span className={gain > 0 ? classes.gain : classes.loss}>
            ({gain > 0 ? '+' : '−'}
            {formatNumber(Math.abs(gain))})
          </span>
        )}
      </dd>
    </div>
  );
}
