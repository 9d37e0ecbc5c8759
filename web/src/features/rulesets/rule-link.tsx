import { Popover } from '@mantine/core';
import { use, type ReactNode } from 'react';
import { Link } from 'react-router';
import { CampaignContext } from '../../campaign/campaign-context';
import { Loaded } from '../../components/loaded';
import classes from './rule-link.module.css';
import { RulebookSecret } from './rulebook-secret';
import { useRuleset } from './use-ruleset';

export interface RuleLinkProps {
  /** The id that a step cites, such as G12. */
  rule: string;
  /** By default, the campaign's. */
  ruleset?: string;
}

/** A rule's id, which opens what the rule says and leads to its place in the rulebook. */
export function RuleLink({ rule, ruleset }: RuleLinkProps): ReactNode {
  const id = use(CampaignContext)?.campaign.ruleset;
  const rulebook = ruleset ?? id;
  if (!rulebook) return rule;
  return (
    <Popover width="min(22rem, 92vw)" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <button type="button" className={classes.rule} aria-label={`Rule ${rule}`}>
          {isNumbered(rule) ? rule : 'Rule'}
        </button>
      </Popover.Target>
      {/* Without the attribute, Escape would also close a dialog around the rule. */}
      <Popover.Dropdown className={classes.text} data-mantine-stop-propagation>
        <RuleText rule={rule} ruleset={rulebook} />
      </Popover.Dropdown>
    </Popover>
  );
}

/** An id such as G12 means something to a reader. One that is a word does not. */
export function isNumbered(rule: string): boolean {
  return /\d/.test(rule);
}

function RuleText({ rule, ruleset }: Required<RuleLinkProps>): ReactNode {
  return (
    <Loaded query={useRuleset(ruleset)}>
      {({ name, rules }) => {
        const found = rules.find((one) => one.rule === rule);
        return (
          <>
            <div className="label">{found?.common ? 'Every rulebook' : name}</div>
            <strong>{found?.title ?? `Rule ${rule}`}</strong>
            <p>{found ? found.text : 'The rulebook does not describe this rule.'}</p>
            {found?.secretText && (
              <p>
                {found.secretText} <RulebookSecret />
              </p>
            )}
            <Link
              to={`/rulesets/${ruleset}#${encodeURIComponent(rule)}`}
              data-mantine-stop-propagation
            >
              Read it in the rulebook
            </Link>
          </>
        );
      }}
    </Loaded>
  );
}
