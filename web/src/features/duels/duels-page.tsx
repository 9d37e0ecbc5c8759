import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useList, useRead } from '../../campaign/queries';
import { useListParameters } from '../../campaign/use-list-parameters';
import { Annal, Annals } from '../../components/annals';
import { Filters, SelectFilter } from '../../components/filters';
import { Page } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { Stamp } from '../../components/stamp';
import { DuelStamps } from './duel-stamps';
import { describeState, titleOf, type Duel } from './duel-words';
import { LiveDuels } from './live-duels';
import { NewDuelButton } from './new-duel-button';

const STATUSES = { '': 'All', open: 'Under way', challenged: 'Challenges', ended: 'Ended' };
const ORDERS = { '': 'Latest first', date: 'Earliest first' };
/** A duel comes with its whole story, so a page of them is short. */
const PAGE_SIZE = 20;

export default function DuelsPage(): ReactNode {
  const { asOf, may, viewer } = useCampaign();
  const filters = useListParameters<'/duels'>(['status', 'character', 'place', 'beheading']);
  const duels = useList('/duels', { query: { sort: '-date', limit: PAGE_SIZE, ...filters, asOf } });
  const fighter = useRead(
    '/characters/{character}',
    { path: { character: filters.character ?? '' }, query: { asOf: undefined } },
    { enabled: filters.character !== undefined },
  ).data;
  const isFiltered = Object.keys(omit(filters, ['sort', 'limit'])).length > 0 || asOf !== undefined;
  const hint = may.manage
    ? 'Open one, and each player can fight it from their phone.'
    : viewer.characters.some(may.play) && 'Make a challenge, for the Storyteller to accept.';
  const others = {
    ...omit(filters, ['status', 'sort']),
    ...(fighter && { character: fighter.name }),
  };
  return (
    <Page
      title={fighter ? `Duels: ${fighter.name}` : 'Duels'}
      actions={<NewDuelButton fighter={fighter} button={{ variant: 'filled' }} />}
    >
      <LiveDuels />
      <Filters others={others}>
        <SelectFilter name="status" label="Show" options={STATUSES} />
        <SelectFilter name="sort" label="Order" options={ORDERS} />
      </Filters>
      <PagedList
        list={duels}
        empty={isFiltered ? 'No duel matches.' : <>There are no duels yet. {hint}</>}
      >
        {(items) => (
          <Annals>
            {items.map((duel) => (
              <DuelAnnal key={duel.id} duel={duel} />
            ))}
          </Annals>
        )}
      </PagedList>
    </Page>
  );
}

function DuelAnnal({ duel }: { duel: Duel }): ReactNode {
  return (
    <Annal when={duel.date.label}>
      <h2>
        <CampaignLink to={pathOf({ type: 'duel', id: duel.id })}>{titleOf(duel)}</CampaignLink>
      </h2>
      <p className="faint">
        <RecordLink type="place" record={duel.place} /> <DuelStamps duel={duel} />{' '}
        {duel.uncertain && <Stamp>Perhaps not yet</Stamp>}
      </p>
      <p>{describeState(duel)}</p>
    </Annal>
  );
}
