import { Button } from '@mantine/core';
import { sortBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { problemOf } from '../../api/api-error';
import type { Schemas } from '../../api/types';
import { Fact, Facts } from '../../components/facts';
import { Notice } from '../../components/notice';
import { ProblemNotice } from '../../components/problem-notice';
import { Stamp } from '../../components/stamp';
import { countOf, formatNumber, joinWords } from '../../text/words';
import { columnLabel } from './import-words';
import classes from './import.module.css';
import { NewNames } from './new-names';
import { toPageWords } from './page-words';

export interface ReportProps {
  report: Schemas['ImportReport'];
  sheet?: string | null;
  isStored?: boolean;
}

const [FIRST_SHOWN, MORE_SHOWN] = [20, 200];

/** What an import would do, or did. */
export function Report({ report, sheet, isStored }: ReportProps): ReactNode {
  const { ignoredColumns, changedValues } = report;
  return (
    <div className={classes.report}>
      <div className="card">
        <Facts>
          <Fact label={isStored ? 'Added' : 'To add'}>{formatNumber(report.created)}</Fact>
          <Fact label={isStored ? 'Changed' : 'To change'}>{formatNumber(report.updated)}</Fact>
          <Fact label="Already there">{formatNumber(report.unchanged)}</Fact>
          <Fact label="With errors">{formatNumber(report.skipped)}</Fact>
        </Facts>
      </div>
      {ignoredColumns.length > 0 && (
        <Notice>Not read: {joinWords(ignoredColumns.map((column) => `“${column}”`))}.</Notice>
      )}
      <Problems problems={report.problems} sheet={sheet} />
      <NewNames report={report} isStored={isStored} />
      <Lines title="What cannot all be true" items={report.warnings}>
        {(warning) => warning}
      </Lines>
      <Lines title={countOf(changedValues, 'changed value')} items={report.changes}>
        {({ row, record, field, before, after }) => (
          <>
            {row !== null && <span className="label">Row {row} </span>}
            <strong>{record.name}</strong>, {columnLabel(field).toLowerCase()}: from{' '}
            {before === null ? 'nothing' : `“${before}”`} to{' '}
            {after === null ? 'nothing' : `“${after}”`}
          </>
        )}
      </Lines>
      {changedValues > report.changes.length && (
        <p className="faint">Only the first {formatNumber(report.changes.length)} are listed.</p>
      )}
    </div>
  );
}

/** Why a file was refused as a whole. */
export function Refusal({ error, sheet }: { error: Error; sheet?: string | null }): ReactNode {
  const { problems = [], errors = [] } = problemOf(error) ?? {};
  const causes = errors.map(({ detail }) => detail).join(' ') || error.message;
  const detail =
    problems.length > 0 ? (
      <Problems problems={problems} sheet={sheet} />
    ) : (
      <p>{toPageWords(causes)}</p>
    );
  return <ProblemNotice error={error} detail={detail} />;
}

interface ProblemsProps extends Pick<ReportProps, 'sheet'> {
  problems: readonly Schemas['ImportProblem'][];
}

function Problems({ problems, sheet }: ProblemsProps): ReactNode {
  const errorsFirst = sortBy(problems, [({ severity }) => Number(severity !== 'error')]);
  return (
    <Lines title={countOf(problems.length, 'problem')} items={errorsFirst}>
      {({ row, column, severity, detail }) => (
        <>
          <Stamp tone={severity === 'error' ? 'grave' : 'warning'}>
            {severity === 'error' ? 'Error' : 'Warning'}
          </Stamp>{' '}
          <strong>
            {[sheet, row && `Row ${row}`, column && `“${column}”`].filter(Boolean).join(' · ')}
          </strong>
          <div>{toPageWords(detail)}</div>
        </>
      )}
    </Lines>
  );
}

interface LinesProps<Item> {
  title: string;
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}

/** A list that may have thousands of items, and shows them a part at a time. */
function Lines<Item>({ title, items, children }: LinesProps<Item>): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (items.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul className={`rows ${classes.lines}`}>
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button variant="default" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show more ({formatNumber(items.length - shown)} left)
        </Button>
      )}
    </>
  );
}
