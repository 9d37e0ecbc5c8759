import type { ReactNode } from 'react';
import { useCampaign } from '../../../campaign/campaign-context';
import { Loaded } from '../../../components/loaded';
import { SaveForm } from '../../../forms/save-form';
import { useRuleset } from '../../rulesets/use-ruleset';
import type { Duel } from '../duel-words';
import { TermsFields, toTerms, toTermsValues, type TermsValues } from './terms';

export function AcceptForm({ duel }: { duel: Duel }): ReactNode {
  const ruleset = useRuleset(useCampaign().campaign.ruleset);
  const fighterIds = duel.combatants.map(({ id }) => id);
  return (
    <Loaded query={ruleset}>
      {({ swordplay }) => (
        <SaveForm<TermsValues, Duel>
          id={`accept ${duel.id}`}
          initialValues={{
            ...toTermsValues(duel),
            refereed: duel.refereed === swordplay.refereed ? null : String(duel.refereed),
          }}
          send={(api, submission) =>
            api.POST('/duels/{duel}/accept', {
              params: { path: { duel: duel.id } },
              body: toTerms(submission, fighterIds, swordplay.refereed),
            })
          }
          saved={() => 'The duel is open.'}
          submitLabel="Draw swords"
        >
          <TermsFields fighters={duel.combatants} />
        </SaveForm>
      )}
    </Loaded>
  );
}
