import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCampaign } from '../../../campaign/campaign-context';
import { useGoTo } from '../../../campaign/links';
import { Loaded } from '../../../components/loaded';
import { DeleteButton } from '../../../forms/delete-button';
import { DialogButton } from '../../../forms/dialog';
import { useRuleset } from '../../rulesets/use-ruleset';
import { fightersOf, hasDice, includes, nextExchange, type Duel } from '../duel-words';
import { AcceptForm } from '../forms/accept-form';
import { Moves } from './moves';
import { OtherActions } from './other-actions';
import { RollPrompt } from './roll-prompt';

/** What the viewer can do in a challenge or an open duel. */
export default function DuelControls({ duel }: { duel: Duel }): ReactNode {
  const ruleset = useRuleset(useCampaign().campaign.ruleset);
  if (duel.status === 'challenged') return <ChallengeButtons duel={duel} />;
  const { awaitedRoll } = duel;
  const exchange = nextExchange(duel);
  return (
    <Loaded query={ruleset}>
      {({ swordplays, swordplay: usual }) => {
        const swordplay = swordplays.find(({ refereed }) => refereed === duel.refereed) ?? usual;
        return (
          <>
            {awaitedRoll ? (
              <RollPrompt
                key={`${exchange} ${awaitedRoll.number}`}
                duel={duel}
                roll={awaitedRoll}
              />
            ) : (
              <Moves duel={duel} offers={swordplay.moves} />
            )}
            <OtherActions duel={duel} swordplay={swordplay} />
            {hasDice(swordplay) && <DiceHint duel={duel} />}
          </>
        );
      }}
    </Loaded>
  );
}

/** Tells a player of real dice, which only the Storyteller can allow. */
function DiceHint({ duel }: { duel: Duel }): ReactNode {
  const { may } = useCampaign();
  const own = fightersOf(duel).filter(may.play);
  if (may.manage || own.every((one) => includes(duel.ownDice, one))) return null;
  return <p className="faint">The server rolls for you. To use real dice, ask the Storyteller.</p>;
}

function ChallengeButtons({ duel }: { duel: Duel }): ReactNode {
  const { may } = useCampaign();
  const goTo = useGoTo();
  if (!duel.challenger || !may.play(duel.challenger)) return null;
  return (
    <Group gap="xs">
      {may.manage && (
        <DialogButton id="accept" title="Accept the challenge" button={{ variant: 'filled' }}>
          <AcceptForm duel={duel} />
        </DialogButton>
      )}
      <DeleteButton
        id={duel.id}
        name="the challenge"
        verb={may.manage ? 'Decline' : 'Withdraw'}
        send={(api) => api.DELETE('/duels/{duel}', { params: { path: { duel: duel.id } } })}
        onDeleted={() => goTo('duels')}
      >
        <p>The challenge is removed, and nothing is recorded of it.</p>
      </DeleteButton>
    </Group>
  );
}
