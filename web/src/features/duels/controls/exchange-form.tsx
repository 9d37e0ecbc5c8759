import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { problemOf } from '../../../api/api-error';
import type { CampaignClient } from '../../../api/client';
import type { Reply } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { readsUnder } from '../../../campaign/queries';
import type { Sent } from '../../../forms/form-values';
import { SaveForm } from '../../../forms/save-form';
import { nextExchange, type Duel } from '../duel-words';
import { showTable } from '../show-table';

/** What every write to an open duel states. */
export interface ExchangeRequest {
  params: { path: { duel: string } };
  exchange: number;
}

export interface ExchangeFormProps<Values extends object> {
  duel: Duel;
  /** Names the draft within the duel. */
  id: string;
  initialValues: Values;
  send: (
    api: CampaignClient,
    values: Sent<Values>,
    request: ExchangeRequest,
  ) => Promise<Reply<Duel>>;
  /** What the Storyteller is told, with Undo. A player cannot undo an exchange. */
  saved: string;
  submitLabel: string;
  children: ReactNode;
}

/** A form that adds to an open duel. It names the exchange that it follows, so no repeat adds a second. */
export function ExchangeForm<Values extends object>(props: ExchangeFormProps<Values>): ReactNode {
  const { duel, id, send, saved, ...rest } = props;
  const { campaign, may } = useCampaign();
  const queryClient = useQueryClient();
  const request = { params: { path: { duel: duel.id } }, exchange: nextExchange(duel) };

  const explainLateness = (error: unknown): never => {
    const code = problemOf(error)?.code;
    if (code !== 'move-not-awaited' && code !== 'duel-ended') throw error;
    void queryClient.invalidateQueries(readsUnder(campaign.id, '/duels'));
    throw new Error('The duel has moved on. See where it stands now.');
  };

  return (
    <SaveForm
      id={`duel ${duel.id} ${id}`}
      send={(api, { values }) => send(api, values, request).catch(explainLateness)}
      saved={may.manage ? () => saved : undefined}
      // The reply is shown at once, so that the buttons are never those of the move just made.
      onSaved={(after) => {
        queryClient.setQueriesData<Duel>(readsUnder(campaign.id, '/duels/{duel}'), (shown) =>
          shown?.id === after.id ? after : undefined,
        );
        showTable();
      }}
      {...rest}
    />
  );
}
