import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { Notice } from '../../components/notice';
import { Empty } from '../../components/page';
import { toLabel } from '../../text/words';
import { labelOf } from '../rulesets/json-schema';
import { RulebookSecret } from '../rulesets/rulebook-secret';
import { useRuleset } from '../rulesets/use-ruleset';
import { isBlank, toWords } from '../rulesets/value-words';
import { Changes } from './changes';
import { Steps } from './steps';
import classes from './verdict.module.css';
import { describeBreach, formatAmount, nameAccount } from './verdict-words';

type Deed = Schemas['Deed'];

/** What the rules made of a deed, or why the viewer cannot read that. */
export function Verdict({ deed }: { deed: Deed }): ReactNode {
  const { openSheets } = useCampaign().campaign;
  const { verdict, verdictShown } = deed;
  if (!verdict) {
    return (
      <>
        <Receiver deed={deed} />
        <Empty>
          {openSheets
            ? 'This verdict is the Storyteller’s alone.'
            : 'A verdict tells what is on the sheets, and sheets are closed in this campaign. So only the Storyteller reads it, and each player their own character’s share.'}
        </Empty>
      </>
    );
  }
  const { breaches, warnings, steps, rolls, changes } = verdict;
  return (
    <>
      {breaches.map((breach) => (
        <Notice key={breach.rule} tone="warning" title="A Rule is broken">
          <p>{describeBreach(breach)}</p>
        </Notice>
      ))}
      <Receiver deed={deed} />
      <Steps steps={steps} rolls={rolls} people={deed.ages.map(({ character }) => character)} />
      {verdictShown === 'all' && steps.length + changes.length === 0 && (
        <Empty>The rules have nothing to add.</Empty>
      )}
      <Warnings warnings={warnings} />
      {changes.length > 0 && (
        <>
          <p className={`label ${classes.heading}`}>On the sheets</p>
          <Changes changes={changes} first={'receiver' in deed ? deed.receiver : null} />
        </>
      )}
      {verdictShown === 'own' && (deed.kind === 'beheading' || deed.ages.length > 1) && (
        <Empty>
          Sheets are closed in this campaign, so you read only your own character’s share.
        </Empty>
      )}
      <Transfers transfers={verdict.transfers} />
      <Effects effects={verdict.effects} />
    </>
  );
}

export function Warnings({ warnings = [] }: { warnings?: readonly string[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning">
      {warnings.map((warning, index) => (
        <p key={index}>{warning}</p>
      ))}
    </Notice>
  );
}

function Receiver({ deed }: { deed: Deed }): ReactNode {
  if (deed.kind !== 'beheading' || !deed.receiver) return null;
  return (
    <p className={classes.receiver}>
      <RecordLink type="character" record={deed.receiver} /> receives the Quickening of{' '}
      {deed.victim.name}.
    </p>
  );
}

function Transfers({ transfers }: Pick<Schemas['Verdict'], 'transfers'>): ReactNode {
  if (transfers.length === 0) return null;
  return (
    <details className={classes.more}>
      <summary>Where each point went</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">From</th>
            <th scope="col">To</th>
            <th scope="col">What</th>
          </tr>
        </thead>
        <tbody>
          {transfers.map(({ from, to, given, received, reason }, line) => (
            <tr key={line}>
              {[from, to].map((end, side) => (
                <td key={side}>
                  <RecordLink type="character" record={end.character} fallback={nameAccount(end)} />
                </td>
              ))}
              <td>
                {[...new Set([given, received].map(formatAmount))].join(', received as ')}{' '}
                <span className="label">{toLabel(reason)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Effects({ effects }: Pick<Schemas['Verdict'], 'effects'>): ReactNode {
  const { labels = {} } = useRuleset(useCampaign().campaign.ruleset).data ?? {};
  // The steps and the page's title say that the victim dies.
  if (effects.every(({ type }) => type === 'death')) return null;
  return (
    <details className={classes.more}>
      <summary>What follows from it</summary>
      <ul className="rows">
        {effects.map(({ type, character, secret, ...details }: Effect, index) => (
          <li key={index}>
            {labelOf(type, labels)}
            {character && ': '}
            <RecordLink type="character" record={character} />{' '}
            {!isBlank(details) && <span className="faint">({toWords(details, {}, labels)})</span>}{' '}
            {secret && <RulebookSecret />}
          </li>
        ))}
      </ul>
    </details>
  );
}

type Effect = Schemas['Effect'] & { secret?: boolean };
