import { groupBy } from 'es-toolkit';
import { COMMON_RULE_TEXTS } from '../../domain/rules/common/rule-texts.js';
import { actionsForPlayers } from '../../domain/rules/for-players.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import type { RuleText } from './ruleset.dto.js';

/** The ruleset's own rules, then the common ones. */
export function toRuleTexts(ruleset: Ruleset, withSecrets: boolean): RuleText[] {
  const rules = { ...inferRules(ruleset, withSecrets), ...COMMON_RULE_TEXTS, ...ruleset.rules };
  return Object.entries(rules)
    .map(([rule, { title, text, secretText }]) => ({
      rule,
      title,
      text,
      secretText: (withSecrets && secretText) || null,
      common: Object.hasOwn(COMMON_RULE_TEXTS, rule),
    }))
    .sort(
      (a, b) =>
        Number(a.common) - Number(b.common) ||
        a.rule.localeCompare(b.rule, 'en', { numeric: true }),
    );
}

/** A rule that a house ruleset does not describe gets the words of the parts that cite it. */
function inferRules(ruleset: Ruleset, withSecrets: boolean): NonNullable<Ruleset['rules']> {
  const actions = withSecrets ? ruleset.actions : actionsForPlayers(ruleset);
  const rulings = ruleset.rulings.filter(({ secret }) => withSecrets || !secret);
  const citing = [
    { rule: ruleset.sheetRule, summary: 'What a character sheet holds.' },
    ...Object.values(actions),
    ...Object.values(ruleset.questions),
    ...rulings.map(({ rule }) => ({ rule, summary: '' })),
  ];
  return Object.fromEntries(
    Object.entries(groupBy(citing, ({ rule }) => rule)).map(([rule, parts]) => {
      const text = parts.map(({ summary }) => summary).join(' ');
      return [
        rule,
        { title: rule === ruleset.sheetRule ? 'The sheet' : `Rule ${rule}`, text: text.trim() },
      ];
    }),
  );
}
