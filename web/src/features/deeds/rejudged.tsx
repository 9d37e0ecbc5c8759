import { Button } from '@mantine/core';
import { upperFirst } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { Annal, Annals } from '../../components/annals';
import { Empty } from '../../components/page';
import { countOf, formatNumber } from '../../text/words';
import { Changes } from './changes';
import classes from './verdict.module.css';

export interface RejudgedListProps {
  rejudged: readonly Schemas['Rejudged'][] | undefined;
}

const [FIRST_SHOWN, MORE_SHOWN] = [5, 50];

/** The other deeds that a write judges anew, each with how it left the sheets before and leaves them now. */
export function RejudgedList({ rejudged = [] }: RejudgedListProps): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (rejudged.length === 0) return <Empty>No later fate changes.</Empty>;
  return (
    <>
      <p>{countOf(rejudged.length, 'other deed turns', 'other deeds turn')} out differently.</p>
      <Annals>
        {rejudged.slice(0, shown).map((deed) => (
          <Annal key={deed.id} when={deed.date.label}>
            <CampaignLink to={`${pathOf({ type: deed.kind, id: deed.id })}?asOf=`}>
              {upperFirst(deed.summary.replace(` (${deed.date.label})`, ''))}
            </CampaignLink>
            {deed.changes.length > 0 ? (
              <div className={classes.after}>
                <span className="label">Old outcome → new outcome</span>
                <Changes changes={deed.changes} />
              </div>
            ) : (
              <p className="faint">Its verdict reads differently, but the sheets end the same.</p>
            )}
            {deed.warnings.map((warning, index) => (
              <p key={index} className="warning">
                {warning}
              </p>
            ))}
            {deed.rulesetVersion && (
              <p className="faint">A newer edition of the rules judges it.</p>
            )}
          </Annal>
        ))}
      </Annals>
      {rejudged.length > shown && (
        <Button variant="default" size="compact-md" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show more ({formatNumber(rejudged.length - shown)} left)
        </Button>
      )}
    </>
  );
}
