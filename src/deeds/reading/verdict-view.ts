import type { References } from '../../access/directory.js';
import { dateView } from '../../platform/fields/date.js';
import type { Change as StoredChange } from '../../rules/verdict.js';
import { withNames } from '../../timeline/mention.js';
import { accountView } from '../../transfers/account-view.js';
import type { Change, Verdict } from '../dto/verdict.dto.js';
import type { DeedRecord } from './deed-sql.js';

export function named(text: string, people: References): string {
  return withNames(text, (id) => people.get(id)?.name);
}

export function changeView(
  { character, field, before, after }: StoredChange,
  people: References,
): Change {
  return { character: people.get(character), field, before, after };
}

export function verdictView(
  { id, date, verdict, ledger, rulesetVersion }: DeedRecord,
  people: References,
): Verdict {
  const { breaches, rolls, warnings } = verdict;
  return {
    breaches,
    rolls,
    transfers: verdict.transfers.map(({ from, to, given, received, reason }, index) => ({
      id: ledger[index] ?? '',
      from: accountView(from, people),
      to: accountView(to, people),
      given,
      received,
      reason,
      deed: id,
      date: dateView(date),
      inForce: true,
      reverses: null,
    })),
    changes: verdict.changes.map((change) => changeView(change, people)),
    effects: verdict.effects.map((effect) => ({
      ...effect,
      character: people.get(effect.character),
    })),
    steps: verdict.steps.map(({ rule, text, ruling }) => ({
      rule,
      text: named(text, people),
      ruling,
    })),
    warnings,
    rulesetVersion,
  };
}
