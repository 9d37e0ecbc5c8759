import { Button, Checkbox, Group } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link, useBlocker } from 'react-router';
import type { Schemas } from '../../api/types';
import { useIdentity } from '../../app/identity';
import { useCampaign } from '../../campaign/campaign-context';
import { ProblemNotice } from '../../components/problem-notice';
import { useSave } from '../../forms/use-save';
import { campaignPath } from '../start/arrival';
import { signIn } from '../start/sign-in';
import { CopyField } from './copy-field';
import { Losses } from './losses';
import classes from './settings.module.css';

export interface NewForkProps {
  fork: Schemas['Fork'];
  onDone: () => void;
}

/** A fork that was just made, with its key and the way into it. */
export function NewFork({ fork, onDone }: NewForkProps): ReactNode {
  const hasCampaignKey = useIdentity().campaign !== null;
  return (
    <div className={`card ${classes.intro}`}>
      <h3 role="status">The fork “{fork.name}” is made</h3>
      {fork.notCarriedOver.length > 0 && <Losses groups={fork.notCarriedOver} />}
      {hasCampaignKey ? (
        <WithItsOwnKey fork={fork} onDone={onDone} />
      ) : (
        <WithTheSameKey fork={fork} onDone={onDone} />
      )}
    </div>
  );
}

/** The admin's key and a tenant's open the fork too. */
function WithTheSameKey({ fork, onDone }: NewForkProps): ReactNode {
  const { campaign } = useCampaign();
  return (
    <>
      <p>It is private, and is in your list of campaigns.</p>
      <details>
        <summary>Give it to another Storyteller</summary>
        <p>This key opens only the fork. It is not shown again, but you can invite them later.</p>
        <CopyField label="The fork’s key" value={fork.key} />
      </details>
      <Group gap="xs" mt="sm">
        <Button component={Link} to={campaignPath(fork)}>
          Open the fork
        </Button>
        <Button
          variant="default"
          component={Link}
          to={`${campaignPath(fork)}/settings/forks?with=${campaign.id}`}
        >
          Compare it with this one
        </Button>
        <Button variant="default" onClick={onDone}>
          Done
        </Button>
      </Group>
    </>
  );
}

/** A campaign's own key does not open the fork, and an invited Storyteller has never seen theirs. */
function WithItsOwnKey({ fork, onDone }: NewForkProps): ReactNode {
  const { campaign } = useCampaign();
  const { name } = useIdentity();
  const [isForkKeyKept, setForkKeyKept] = useState(false);
  const [isOwnKeyKept, setOwnKeyKept] = useState(false);
  const spare = useSave({
    send: (api) =>
      api.POST('/keys', { body: { name: name ?? 'Storyteller', role: 'storyteller' } }),
  });
  const switching = useMutation({ mutationFn: () => signIn({ key: fork.key }) });

  useWindowEvent('beforeunload', (event) => isForkKeyKept || event.preventDefault());
  useBlocker(
    ({ currentLocation, nextLocation }) =>
      !isForkKeyKept &&
      currentLocation.pathname + currentLocation.search !==
        nextLocation.pathname + nextLocation.search &&
      !confirm('The fork’s key is not shown again. Leave without saving it?'),
  );

  return (
    <>
      <p>
        Your key opens only {campaign.name}. The fork has a key of its own, which is shown only now.
        Save it somewhere safe.
      </p>
      <CopyField label="The fork’s key" value={fork.key} />
      <Checkbox
        label="I have saved the fork’s key"
        checked={isForkKeyKept}
        onChange={({ target }) => setForkKeyKept(target.checked)}
      />
      <hr className={classes.rule} />
      <p>
        A browser holds one key at a time. To have both campaigns open, sign in with the fork’s key
        in a private window. To switch this browser, you need a key to come back with.
      </p>
      {spare.data ? (
        <CopyField label={`Your key to ${campaign.name}`} value={spare.data.key} />
      ) : (
        <Button variant="default" mb="sm" loading={spare.isPending} onClick={() => spare.mutate()}>
          Give me a key to come back with
        </Button>
      )}
      <Checkbox
        label={`I have saved a key to ${campaign.name}`}
        checked={isOwnKeyKept}
        onChange={({ target }) => setOwnKeyKept(target.checked)}
      />
      {switching.error && <ProblemNotice error={switching.error} />}
      <Group gap="xs" mt="md">
        <Button
          disabled={!isForkKeyKept || !isOwnKeyKept}
          loading={switching.isPending}
          onClick={() => switching.mutate()}
        >
          Switch to the fork
        </Button>
        <Button variant="default" disabled={!isForkKeyKept} onClick={onDone}>
          Stay here
        </Button>
      </Group>
    </>
  );
}
