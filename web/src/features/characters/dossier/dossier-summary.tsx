import type { ReactNode } from 'react';
import { sumBy } from 'es-toolkit';
import type { Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { CampaignLink } from '../../../campaign/links';
import { useRead } from '../../../campaign/queries';
import { Notice } from '../../../components/notice';
import { formatNumber } from '../../../text/words';
import { formatAge } from '../character-words';
import classes from './dossier.module.css';

const LISTS = {
  beheadings: 'Beheadings and verdicts',
  duels: 'Duels',
  lineage: 'Lineage',
  timeline: 'Timeline',
  map: 'Journey on the map',
};

/** A character's main figures, and links to their part of the campaign's lists. */
export function DossierSummary({ character }: { character: Schemas['Character'] }): ReactNode {
  const { asOf } = useCampaign();
  const { id, slug, kind, age, died, heads, breaches, uncertain, possibleStatus } = character;
  const isImmortal = kind === 'immortal';
  const lineage = useRead(
    '/characters/{character}/lineage',
    { path: { character: id }, query: { limit: 1, asOf } },
    { enabled: isImmortal },
  );
  const broken = sumBy(breaches, ({ count }) => count);
  const carried = lineage.data ? formatNumber(lineage.data.total) : '…';
  const figures = Object.entries({
    [died ? 'Age at death' : possibleStatus ? 'Age, if living' : 'Age']: age && formatAge(age),
    'Heads taken': (isImmortal || heads > 0) && formatNumber(heads),
    [died ? 'Quickenings at death' : 'Quickenings']: isImmortal && !lineage.isError && carried,
    'Rules broken': broken > 0 && formatNumber(broken),
  }).filter(([, value]) => value);
  const query = `character=${encodeURIComponent(slug)}`;

  return (
    <div className={classes.summary}>
      {figures.length > 0 && (
        <dl className={classes.figures}>
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt className="label">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <nav aria-label="More about them" className={classes.links}>
        {Object.entries(LISTS).map(([path, label]) => (
          <CampaignLink key={path} to={`${path}?${query}`}>
            {label}
          </CampaignLink>
        ))}
        <CampaignLink to={`characters?met=${encodeURIComponent(slug)}`}>Whom they met</CampaignLink>
      </nav>
      {uncertain && (
        <Notice tone="warning">
          Some of their dates are vague or unknown, so this is only how things perhaps stood
          {asOf ? ' then' : ''}.
        </Notice>
      )}
    </div>
  );
}
