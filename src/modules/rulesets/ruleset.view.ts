import { z } from 'zod';
import { COMMON_RULINGS } from '../../domain/rules/common/rulings.js';
import { isRefereedByDefault } from '../../domain/rules/duelling/play-out.js';
import { actionsForPlayers } from '../../domain/rules/for-players.js';
import { checkSheet } from '../../domain/rules/library/sheets.js';
import type { Action, Ruleset as Rulebook } from '../../domain/rules/ruleset.js';
import { toPartialSchema } from '../../domain/rules/sheets/partial-sheet.js';
import { labelsOf, toFormSchema, type Labels } from './form-schema.js';
import { toRuleTexts } from './rule-texts.view.js';
import type { Offer, Ruleset } from './ruleset.dto.js';
import { toSwordplayView } from './swordplay.view.js';

/** Describes a ruleset. `withSecrets` includes what the rulebook keeps from players. */
export function toRulesetView(ruleset: Rulebook, withSecrets: boolean): Ruleset {
  const { id, name, version, summary, credits } = ruleset;
  const labels = labelsOf(ruleset);
  const omitSecrets = (all: object, secret: readonly string[] = []): object =>
    Object.fromEntries(Object.entries(all).filter(([key]) => withSecrets || !secret.includes(key)));
  const rulings = [...COMMON_RULINGS, ...ruleset.rulings].filter(
    ({ secret }) => withSecrets || !secret,
  );
  const actions = Object.entries(withSecrets ? ruleset.actions : actionsForPlayers(ruleset));
  return {
    id,
    name,
    version,
    summary,
    credits,
    options: toFormSchema(ruleset.options, labels),
    rules: toRuleTexts(ruleset, withSecrets),
    labels,
    rulings: rulings.map(({ rule, text, secret = false }) => ({ rule, text, secret })),
    actions: actions.map(([type, action]) => toOfferView(type, action, labels)),
    questions: Object.entries(ruleset.questions).map(([type, question]) =>
      toOfferView(type, question, labels),
    ),
    swordplay: toSwordplayView(ruleset, isRefereedByDefault(ruleset)),
    swordplays: (ruleset.swordplay ? [true, false] : [false]).map((refereed) =>
      toSwordplayView(ruleset, refereed),
    ),
    choices: toFormSchema(ruleset.beheading.choices ?? z.strictObject({}), labels),
    rolls: omitSecrets(ruleset.rolls, ruleset.secretRolls),
    tables: omitSecrets(ruleset.tables, ruleset.secretTables),
    secretTables: (withSecrets && ruleset.secretTables) || [],
    pools: Object.keys(ruleset.pools),
    sheetSchema: toFormSchema(toPartialSchema(ruleset.sheet), labels),
    averageImmortal: checkSheet(ruleset, {}).sheet,
  };
}

function toOfferView(type: string, offer: Omit<Action, 'perform'>, labels: Labels): Offer {
  const {
    rule,
    summary,
    input,
    storyteller,
    storytellerFields = [],
    beforeFirstDeath = false,
  } = offer;
  const storytellerOnly = storyteller !== undefined;
  return {
    type,
    rule,
    summary,
    storytellerOnly,
    secret: storyteller === 'secret',
    storytellerFields,
    beforeFirstDeath,
    inputSchema: toFormSchema(offer.opensGame ? input.partial({ game: true }) : input, labels),
  };
}
