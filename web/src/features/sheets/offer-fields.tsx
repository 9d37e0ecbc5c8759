import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { useFormState } from '../../forms/form-context';
import { SchemaFields } from '../rulesets/schema-field';
import type { Offer } from '../rulesets/use-ruleset';

/** The input of an action or a question, without what only the Storyteller may give. */
export function OfferFields({ offer }: { offer: Offer }): ReactNode {
  const { may } = useCampaign();
  const withheld = [
    ...(may.manage ? [] : offer.storytellerFields),
    ...(useMayInsist() ? [] : ['insist']),
  ];
  return <SchemaFields schema={offer.inputSchema} omit={withheld} />;
}

/** Whether to offer the form's `insist`: only once a name has been refused as a near miss. */
export function useMayInsist(): boolean {
  const { values, state } = useFormState<{ insist?: boolean }>();
  const messages = Object.values(state.errors);
  return (
    values.insist !== undefined ||
    messages.some((text) => typeof text === 'string' && text.includes('Did you mean'))
  );
}
