import type { ProblemBody } from '../../../core/api/problems/problem-body.js';
import { html } from '../html.js';
import type { CampaignVisit, Visit } from '../visit.js';
import { keyPageFor, layout } from './layout.js';

export function problemView(visit: Visit | CampaignVisit, problem: ProblemBody): string {
  const { status, code, title, detail } = problem;
  const dateFlaw = dateFlawIn(problem);
  const heading = code === 'forbidden' ? 'The request is refused' : title;
  return layout(visit, {
    title: dateFlaw ? 'That date cannot be read' : heading,
    label: `Error ${status}`,
    body: html`<p class="notice" role="alert">${dateFlaw ?? detail}</p>
      <p>
        ${code === 'unauthorized' && html`<a href="${keyPageFor(visit)}">Enter a key</a> ·`}
        <a href="${visit.basePath}/">See all campaigns</a>
      </p>`,
  });
}

/** What is wrong with the date in the date box, if that is the problem. */
export function dateFlawIn({ errors }: ProblemBody): string | undefined {
  return errors?.find(({ pointer }) => pointer === '/asOf')?.detail;
}
