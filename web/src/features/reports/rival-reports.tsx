import { upperFirst } from 'es-toolkit';
import { Suspense, type ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink, RecordLinks } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { AnnotationFacts } from '../../components/annotations';
import { Fact, Facts } from '../../components/facts';
import { lazyExport } from '../../components/lazy-export';
import { Section } from '../../components/page';
import { SecretMark } from '../../components/secret-mark';
import { Stamp } from '../../components/stamp';
import { Prose } from '../../prose/prose';
import { joinWords } from '../../text/words';
import { formatConfidence } from '../chronicles/confidence';
import { FileReportButton } from './file-report-button';
import { findDifferences, type Claim } from './report-claims';
import classes from './reports.module.css';

type Report = Schemas['Report'];

const ReviewButtons = lazyExport(() => import('./review-buttons'), 'ReviewButtons');

const TONES = { open: 'plain', confirmed: 'living', rejected: 'grave' } as const;
const LABELS: Record<Claim, string> = {
  victor: 'Victor',
  date: 'Date',
  place: 'Place',
  partners: 'Partners',
  bystanders: 'Bystanders',
  holyGround: 'Ground',
  ranged: 'Weapon',
};

export interface RivalReportsProps {
  title: string;
  victim: Reference;
  /** Reports of that victim. */
  reports: readonly Report[];
  /** The id of the report whose page this is. */
  current?: string;
}

/** Reports side by side, with what they disagree about marked. */
export function RivalReports({ title, victim, reports, current }: RivalReportsProps): ReactNode {
  const { may } = useCampaign();
  const differences = findDifferences(reports);
  const disputed = joinWords(differences.map((claim) => LABELS[claim].toLowerCase()));
  return (
    <Section title={title} actions={<FileReportButton victim={victim} />}>
      {reports.length > 1 && (
        <p className="faint">
          {disputed ? `They differ on the ${disputed}.` : 'They agree on what happened.'}
        </p>
      )}
      <ul className={classes.reports}>
        {reports.map((report) => (
          <li
            key={report.id}
            className={`card ${classes.report}`}
            aria-current={report.id === current || undefined}
          >
            <Heading report={report} />
            <Claims report={report} differences={differences} />
            <div>
              <Prose of={report} field="notes" />
              <Facts>
                <Fact label="Confidence">{formatConfidence(report.confidence)}</Fact>
                <AnnotationFacts of={report} />
              </Facts>
            </div>
            <div>
              {report.beheading && (
                <p>
                  <CampaignLink to={pathOf({ type: 'beheading', id: report.beheading })}>
                    The beheading that it became
                  </CampaignLink>
                </p>
              )}
              {may.manage && report.status === 'open' && (
                <Suspense fallback={<span data-loading />}>
                  <ReviewButtons report={report} rivals={reports.filter((one) => one !== report)} />
                </Suspense>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Heading({ report }: { report: Report }): ReactNode {
  const { id, author, status } = report;
  return (
    <div>
      <h3>
        <CampaignLink to={pathOf({ type: 'report', id })}>
          {author ? `The word of ${author.name}` : 'An unsigned report'}
        </CampaignLink>
      </h3>
      <Stamp tone={TONES[status]}>{upperFirst(status)}</Stamp>{' '}
      {report.uncertain && <Stamp tone="warning">Perhaps still to come</Stamp>}{' '}
      <SecretMark of={report} />{' '}
      <SecretMark of={{ ...report, visibility: report.victorVisibility }} what="Victor" />
    </div>
  );
}

function Claims({ report, differences }: { report: Report; differences: Claim[] }): ReactNode {
  const { victor, place, partners, bystanders, holyGround } = report;
  const nobody = report.victorUnknown ? 'Someone unknown' : 'Nobody struck';
  const values: Record<Claim, ReactNode> = {
    victor: <RecordLink type="character" record={victor} fallback={nobody} />,
    date: upperFirst(report.date.label),
    place: <RecordLink type="place" record={place} fallback="Not stated" />,
    partners: partners.length > 0 && <RecordLinks type="character" records={partners} />,
    bystanders:
      bystanders.length > 0 &&
      bystanders.map(({ character, distanceMeters }, index) => (
        <span key={character.id}>
          {index > 0 && ', '}
          <RecordLink type="character" record={character} />
          {distanceMeters !== null && ` (${distanceMeters} m)`}
        </span>
      )),
    holyGround: holyGround !== null && (holyGround ? 'Holy' : 'Not holy'),
    ranged: report.ranged && 'Ranged, or a spell',
  };
  return (
    <dl className={classes.claims}>
      {(Object.keys(LABELS) as Claim[]).map((claim) => {
        const differs = differences.includes(claim);
        if (!differs && values[claim] === false) return null;
        return (
          <div key={claim} data-differs={differs || undefined}>
            <dt className="label">{LABELS[claim]}</dt>
            <dd>
              {values[claim] === false ? 'Not stated' : values[claim]}{' '}
              {differs && <span className={classes.differs}>≠ differs</span>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
