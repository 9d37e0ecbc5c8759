import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { Notice } from '../../components/notice';
import { Bar } from './bar';
import classes from './budget.module.css';
import { RuleLink } from './rule-link';

/** How much of the creation budget a sheet takes, and where it goes beyond the rulebook. */
export function Budget({ checked }: { checked: Schemas['CheckedSheet'] }): ReactNode {
  const { findings } = checked;
  const spending = checked.spending.filter(({ spent, allowed }) => spent + allowed > 0);
  return (
    <>
      {spending.length > 0 && (
        <div className={classes.budget} role="group" aria-label="Creation budget">
          {spending.map(({ title, spent, allowed }) => (
            <Bar
              key={title}
              title={title}
              value={spent}
              max={allowed}
              warnsOver={findings.length > 0}
            />
          ))}
        </div>
      )}
      <div role="status">
        {findings.length === 0 && spending.some(({ spent, allowed }) => spent > allowed) && (
          <p className="faint">This is within the budget: another line pays for each excess.</p>
        )}
        {findings.length > 0 && (
          <Notice tone="warning" title="Beyond the rulebook’s budget, which you may allow">
            {findings.map(({ rule, text }) => (
              <p key={text}>
                {text} <RuleLink rule={rule} />
              </p>
            ))}
          </Notice>
        )}
      </div>
    </>
  );
}
