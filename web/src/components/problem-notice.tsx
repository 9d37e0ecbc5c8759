import { upperFirst } from 'es-toolkit';
import { use, type ReactNode } from 'react';
import { problemOf } from '../api/api-error';
import { CampaignContext } from '../campaign/campaign-context';
import { CampaignLink } from '../campaign/links';
import { pathOf } from '../campaign/paths';
import { toPlainWords } from '../forms/field-errors';
import { Notice } from './notice';

export interface ProblemNoticeProps {
  error: Error;
  /** By default, the problem's own. */
  title?: string;
  /** Replaces the problem's detail. */
  detail?: ReactNode;
  children?: ReactNode;
}

/** Says why a request failed, with links to whatever stands in its way. */
export function ProblemNotice({ error, title, detail, children }: ProblemNoticeProps): ReactNode {
  const problem = problemOf(error);
  const isInCampaign = use(CampaignContext) !== null;
  const conflicts = (isInCampaign && problem?.conflicts) || [];
  const causes = problem?.errors?.map((cause) => toPlainWords(cause.detail)).join(' ');
  // The link below stands for a revision's id.
  const message = problem?.revision
    ? error.message.replace(`, ${problem.revision}`, '')
    : error.message;
  return (
    <Notice tone="error" title={title ?? problem?.title}>
      {detail ?? <p>{causes || message}</p>}
      {conflicts.length > 0 && (
        <ul aria-label="In the way">
          {conflicts.map(({ id, kind, summary }) => (
            <li key={`${kind} ${id}`}>
              <CampaignLink to={`${pathOf({ type: kind, id })}?asOf=`}>
                {upperFirst(summary)}
              </CampaignLink>
            </li>
          ))}
        </ul>
      )}
      {isInCampaign && problem?.revision && (
        <p>
          <CampaignLink to={`history/${problem.revision}`}>See the later change</CampaignLink>
        </p>
      )}
      {children}
    </Notice>
  );
}
