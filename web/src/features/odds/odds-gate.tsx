import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { Loaded } from '../../components/loaded';
import { Empty } from '../../components/page';
import { useRuleset } from '../rulesets/use-ruleset';

/** One seed for all odds, so that the figures change only when a sheet does. */
export const ODDS_SEED = 'odds';

export interface OddsGateProps {
  /** Whether the viewer plays everyone who fights, and so reads their sheets. */
  playsAll?: boolean;
  children: ReactNode;
}

/** Shows its children if the viewer can have odds, and otherwise says why not. */
export function OddsGate({ playsAll, children }: OddsGateProps): ReactNode {
  const { campaign, may } = useCampaign();
  const ruleset = useRuleset(campaign.ruleset);
  return (
    <Loaded query={ruleset}>
      {({ swordplays }) => {
        if (!swordplays.some(({ playable }) => playable))
          return (
            <Empty>This rulebook leaves every fight to the table, so there are no odds.</Empty>
          );
        if (campaign.openSheets || may.seesSecrets || playsAll) return children;
        return (
          <Empty>Odds come from the fighters’ sheets, which this campaign keeps closed.</Empty>
        );
      }}
    </Loaded>
  );
}
