import { pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { Loaded } from '../../components/loaded';
import { toSent } from '../../forms/form-values';
import { SaveForm, type Send } from '../../forms/save-form';
import { WhenAndWhereFields } from '../deeds/deed-fields';
import { AmendDeedForm } from '../deeds/deed-form';
import { toDeedValues, toRequest } from '../deeds/deed-values';
import { fieldsOf } from '../rulesets/json-schema';
import { toMergePatch } from '../rulesets/merge-patch';
import { SchemaFields } from '../rulesets/schema-field';
import { useRuleset, type Offer } from '../rulesets/use-ruleset';
import { OccasionFields, toStated, useNewOccasion, type OccasionValues } from './occasion-fields';
import { OfferFields } from './offer-fields';
import { TableDice, type RollValues } from './table-dice';

type Action = Schemas['Action'];

/** The fields of the action's own input stand beside these, as in the request. */
type ActionValues = OccasionValues & RollValues;

export interface ActionFormProps {
  character: Schemas['Character'];
  offer: Offer;
  onDone: (action: Action) => void;
}

export function ActionForm({ character, offer, onDone }: ActionFormProps): ReactNode {
  const send: Send<ActionValues, Action> = (api, submission) =>
    api.POST('/characters/{character}/actions', {
      params: { path: { character: character.id } },
      body: { details: {}, ...toRequest(toStated(submission)), type: offer.type },
    });
  return (
    <SaveForm
      id={`action ${offer.type} ${character.id}`}
      initialValues={{
        ...useNewOccasion(),
        visibility: offer.secret ? 'storyteller' : 'public',
        rolls: {},
      }}
      send={send}
      saved={({ summary }) => `${character.name} ${summary}.`}
      onSaved={onDone}
      submitLabel={offer.type === 'roll' ? 'Roll' : 'Record it'}
    >
      <OfferFields offer={offer} />
      <TableDice send={send} rollsOf={({ verdict }) => verdict?.rolls} />
      <OccasionFields />
    </SaveForm>
  );
}

/** Changes the input, dice or date of an action on record. */
export function AmendActionForm({ deed }: { deed: Action }): ReactNode {
  const query = useRuleset(useCampaign().campaign.ruleset);
  return (
    <Loaded query={query}>
      {({ actions }) => (
        <Amendment deed={deed} offer={actions.find(({ type }) => type === deed.type)} />
      )}
    </Loaded>
  );
}

/** A ruleset's later version may no longer have the action, whose date and notes can still be changed. */
function Amendment({ deed, offer }: { deed: Action; offer: Offer | undefined }): ReactNode {
  const inputs = fieldsOf(offer?.inputSchema ?? {}).map(([key]) => key);
  return (
    <AmendDeedForm
      deed={deed}
      toValues={(stored) => ({ ...stored.details, ...toDeedValues(stored) })}
      toPatch={({ changes }) => {
        const changed = inputs.filter((key) => key in changes);
        const pickChanged = (all: object): object => pick(all as Record<string, unknown>, changed);
        const input = toMergePatch(pickChanged(toSent(deed.details)), pickChanged(changes));
        return { ...toRequest(changes), ...input };
      }}
      fields={
        <>
          {offer && <SchemaFields schema={offer.inputSchema} />}
          <WhenAndWhereFields />
        </>
      }
    />
  );
}
