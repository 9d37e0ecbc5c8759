import { VisuallyHidden } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { formatNumber } from '../../text/words';
import { labelOf, toPlainSchema, type JsonSchema } from '../rulesets/json-schema';
import { useRuleset } from '../rulesets/use-ruleset';
import classes from './verdict.module.css';
import { formatValue, nameField, schemaAt } from './verdict-words';

type Change = Schemas['Change'];

/** What changes on each sheet, from what to what. */
export function Changes({ changes }: { changes: readonly Change[] }): ReactNode {
  const { sheetSchema } = useRuleset(useCampaign().campaign.ruleset).data ?? {};
  const schema = useMemo(() => toPlainSchema(sheetSchema ?? {}), [sheetSchema]);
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
                <dt>{nameField(change.field, schema)}</dt>
                <dd>
                  <BeforeAndAfter {...change} schema={schemaAt(schema, change.field.split('.'))} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}

function BeforeAndAfter({ before, after, schema }: Change & { schema: JsonSchema }): ReactNode {
  const format = (value: unknown): string =>
    schema.enum && value !== null ? labelOf(value, schema['x-labels']) : formatValue(value);
  const gain = typeof after === 'number' && typeof before === 'number' ? after - before : 0;
  return (
    <>
      <span className="faint">{format(before)}</span> <span aria-hidden>→</span>
      <VisuallyHidden>becomes</VisuallyHidden> <strong>{format(after)}</strong>{' '}
      {gain !== 0 && (
        <span className={gain > 0 ? classes.gain : classes.loss}>
          ({gain > 0 ? '+' : '−'}
          {formatNumber(Math.abs(gain))})
        </span>
      )}
    </>
  );
}
