import { z } from 'zod';
import type { Action, Question } from '../../domain/rules/action.js';
import { COMMON_RULINGS } from '../../domain/rules/common/rulings.js';
import { isPlayable, swordplayOf } from '../../domain/rules/duelling/fight.js';
import { openActions } from '../../domain/rules/for-players.js';
import { checkSheet } from '../../domain/rules/library/sheets.js';
import type { Ruleset as Rulebook } from '../../domain/rules/ruleset.js';
import { statedSchema } from '../../domain/rules/sheets/stated.js';
import type { Offer, Ruleset, Swordplay } from './ruleset.dto.js';

/** With `secrets`, it has what the rulebook keeps from the players. */
export function rulesetView(ruleset: Rulebook, secrets: boolean): Ruleset {
  const { id, name, version, summary, credits } = ruleset;
  const shown = (all: object, secret: readonly string[] = []): object =>
    Object.fromEntries(Object.entries(all).filter(([key]) => secrets || !secret.includes(key)));
  const rulings = [...COMMON_RULINGS, ...ruleset.rulings].filter(
    ({ secret }) => secrets || !secret,
  );
  const actions = Object.entries(secrets ? ruleset.actions : openActions(ruleset));
  return {
    id,
    name,
    version,
    summary,
    credits,
    options: schemaOf(ruleset.options),
    rulings: rulings.map(({ rule, text }) => ({ rule, text })),
    actions: actions.map(([type, action]) =>
      offerView(type, action, action.storyteller !== undefined),
    ),
    questions: Object.entries(ruleset.questions).map(([type, question]) =>
      offerView(type, question, false),
    ),
    swordplay: swordplayView(ruleset),
    choices: schemaOf(ruleset.beheading.choices ?? z.strictObject({})),
    rolls: shown(ruleset.rolls, ruleset.secretRolls),
    tables: shown(ruleset.tables, ruleset.secretTables),
    pools: Object.keys(ruleset.pools),
    sheetSchema: schemaOf(statedSchema(ruleset.sheet)),
    averageImmortal: checkSheet(ruleset, {}).sheet,
  };
}

function offerView(
  type: string,
  { rule, summary, input }: Action | Question,
  storytellerOnly: boolean,
): Offer {
  return { type, rule, summary, storytellerOnly, inputSchema: schemaOf(input) };
}

function swordplayView(ruleset: Rulebook): Swordplay {
  const swordplay = swordplayOf(ruleset);
  const { rule, moves, storytellerMoves = [], rolls, details } = swordplay;
  return {
    refereed: isPlayable(swordplay),
    rule,
    moves: Object.entries(moves).map(([move, summary]) => ({
      move,
      summary,
      storytellerOnly: storytellerMoves.includes(move),
    })),
    rolls,
    detailsSchema: schemaOf(details),
  };
}

function schemaOf(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { io: 'input' });
}
