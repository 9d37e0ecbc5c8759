import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../components/page';
import { countOf } from '../../text/words';
import { columnLabel, ROW_TYPES } from './import-words';
import classes from './import.module.css';
import {
  columnOf,
  guessOf,
  IGNORE,
  KEEP,
  offerOf,
  typeOf,
  UNMATCHED,
  withColumn,
  withType,
  type Header,
  type Plan,
  type RowType,
  type Sheet,
} from './plan';

export interface MatchingProps {
  plan: Plan;
  sheet: Sheet;
  onChange: (plan: Plan) => void;
}

const OTHER_CHOICES = [
  { value: UNMATCHED, label: 'Not matched', description: 'This column is not imported.' },
  { value: IGNORE, label: 'Leave out', description: 'This column is not imported.' },
  {
    value: KEEP,
    label: 'Keep under its own heading',
    description: 'Whoever sees the record reads it, unless it is one of your secret fields.',
  },
];
const SECRECY_CHOICES = [
  { value: 'private', label: 'Is secret (yes or no)', description: 'A yes hides the row.' },
  { value: 'public', label: 'Is public (yes or no)', description: 'A yes shows the row to all.' },
];

export function Matching({ plan, sheet, onChange }: MatchingProps): ReactNode {
  return (
    <Section title="Match the columns">
      <div className={`${classes.match} ${classes.sheet}`}>
        {sheet.name !== null && (
          <NativeSelect
            label="Sheet"
            value={plan.sheetIndex}
            data={plan.outline.sheets.map(({ name, rows, hidden }, index) => ({
              value: String(index),
              label: `${name} (${countOf(rows, 'row')}${hidden ? ', hidden' : ''})`,
            }))}
            onChange={({ target }) => onChange({ ...plan, sheetIndex: Number(target.value) })}
          />
        )}
        <NativeSelect
          label="Each row is"
          value={typeOf(plan, sheet)}
          data={Object.entries(ROW_TYPES).map(([value, label]) => ({ value, label }))}
          onChange={({ target }) => onChange(withType(plan, sheet, target.value as RowType))}
        />
      </div>
      <ul className="rows">
        {sheet.headers.map((header) => (
          <HeaderRow key={header.text} {...{ plan, sheet, header, onChange }} />
        ))}
      </ul>
    </Section>
  );
}

function HeaderRow({
  plan,
  sheet,
  header,
  onChange,
}: MatchingProps & { header: Header }): ReactNode {
  const offer = offerOf(plan, sheet);
  const column = columnOf(plan, sheet, header);
  const choices = [
    ...OTHER_CHOICES.filter(({ value }) => {
      if (value === UNMATCHED) return guessOf(plan, sheet, header) === UNMATCHED;
      return value !== KEEP || offer?.keepsColumns;
    }),
    ...(offer?.columns ?? []).map(({ name, required, description }) => ({
      value: name,
      label: `${columnLabel(name)}${required ? ' (needed)' : ''}`,
      description,
    })),
    ...SECRECY_CHOICES,
  ];
  return (
    <li className={classes.match}>
      <div>
        <strong>{header.text}</strong>
        <div className="faint">{header.samples.join(' · ') || 'Its first rows are empty.'}</div>
      </div>
      <NativeSelect
        aria-label={`Read “${header.text}” as`}
        description={choices.find(({ value }) => value === column)?.description}
        inputWrapperOrder={['input', 'description']}
        value={column}
        data={choices.map(({ value, label }) => ({ value, label }))}
        onChange={({ target }) => onChange(withColumn(plan, sheet, header, target.value))}
      />
    </li>
  );
}
