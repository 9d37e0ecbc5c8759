import { Button } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { storageKey } from '../../app/storage';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { Section } from '../../components/page';
import { Stamp } from '../../components/stamp';

const FIRST_ITEM = { limit: 1, asOf: undefined };

/** Shows a new Storyteller where to begin, until each step is done or they hide the list. */
export default function FirstSteps({ characterCount }: { characterCount: number }): ReactNode {
  const [isHidden, setHidden] = useLocalStorage({
    key: storageKey(`first steps hidden ${useCampaign().campaign.id}`),
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const beheadings = useRead('/beheadings', { query: FIRST_ITEM }).data?.total;
  const duels = useRead('/duels', { query: FIRST_ITEM }).data?.total;
  const isEmpty = characterCount === 0;
  if (!isEmpty && (isHidden || (beheadings !== 0 && duels !== 0))) return null;

  const hide = (
    <Button variant="default" size="compact-md" onClick={() => setHidden(true)}>
      Hide these
    </Button>
  );
  return (
    <Section title="First steps" actions={!isEmpty && hide}>
      <ol className="cards">
        <Step title="Bring in your characters" isDone={!isEmpty}>
          <CampaignLink to="import">Import a spreadsheet</CampaignLink>, or add them one by one on
          the <CampaignLink to="characters">roster</CampaignLink>.
        </Step>
        <Step title="Record the past" isDone={Boolean(beheadings)}>
          Enter <CampaignLink to="beheadings">beheadings</CampaignLink> in any order of history. You
          see what each one changes before you save it.
        </Step>
        <Step title="Play" isDone={Boolean(duels)}>
          <CampaignLink to="settings/people">Invite your players</CampaignLink>, and open a{' '}
          <CampaignLink to="duels">duel</CampaignLink> that they fight from their phones.
        </Step>
      </ol>
    </Section>
  );
}

function Step(props: { title: string; isDone: boolean; children: ReactNode }): ReactNode {
  return (
    <li className="card">
      <h3>
        {props.title} {props.isDone && <Stamp tone="living">Done</Stamp>}
      </h3>
      <p>{props.children}</p>
    </li>
  );
}
