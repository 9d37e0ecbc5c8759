import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { Loaded } from '../../components/loaded';
import { MoreFields } from '../../fields/field-layout';
import { fieldsOf } from '../rulesets/json-schema';
import { SchemaField } from '../rulesets/schema-field';
import { useRuleset } from '../rulesets/use-ruleset';

/** What the campaign's ruleset leaves to the Storyteller in a beheading, if anything. */
export function ChoicesField(): ReactNode {
  return (
    <Loaded query={useRuleset(useCampaign().campaign.ruleset)}>
      {({ choices }) =>
        fieldsOf(choices).length > 0 && (
          <MoreFields title="What the rulebook leaves to you">
            <SchemaField name="choices" schema={choices} />
          </MoreFields>
        )
      }
    </Loaded>
  );
}
