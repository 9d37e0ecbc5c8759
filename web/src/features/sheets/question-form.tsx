import type { ReactNode } from 'react';
import { read } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { Form } from '../../forms/form';
import type { Send } from '../../forms/save-form';
import { useDraftForm } from '../../forms/use-draft-form';
import { toRequest } from '../deeds/deed-values';
import type { Offer } from '../rulesets/use-ruleset';
import { OfferFields } from './offer-fields';
import { TableDice, type RollValues } from './table-dice';

type Answer = Schemas['Answer'];

export interface QuestionFormProps {
  character: Schemas['Character'];
  offer: Offer;
  onDone: (answer: Answer) => void;
}

/** Asks about the character as of the date in the address. Nothing is stored. */
export function QuestionForm({ character, offer, onDone }: QuestionFormProps): ReactNode {
  const { api, asOf } = useCampaign();
  const form = useDraftForm<RollValues>(`question ${offer.type} ${character.id}`, {
    rolls: {},
  });
  // A question is a read, so it goes through the viewer's client, which sends no `dryRun`.
  const send: Send<RollValues, Answer> = (_writer, { changes }) =>
    api.POST('/characters/{character}/questions', {
      params: { path: { character: character.id }, query: { asOf } },
      body: { details: {}, ...toRequest(changes), type: offer.type },
    });
  return (
    <Form form={form} submit={() => read(send(api, form))} onSaved={onDone} submitLabel="Ask">
      <OfferFields offer={offer} />
      <TableDice send={send} rollsOf={({ rolls }) => rolls} />
    </Form>
  );
}
