import { mapValues, pick, upperFirst } from 'es-toolkit';
import type { z } from 'zod';
import { detailsOf, movesOf, storytellerMovesOf } from '../../domain/rules/duelling/fight.js';
import { isPlayable, swordplayOf } from '../../domain/rules/duelling/play-out.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { inWords } from '../../domain/text/format.js';
import { labelsOf, toFormSchema } from './form-schema.js';
import type { Swordplay } from './ruleset.dto.js';

/** The start of a detail's description that names its moves by id: "For spend-to-heal: ". */
const NAMES_MOVES = /^For [^:.]*[:.] ?/;

export function toSwordplayView(ruleset: Ruleset, refereed: boolean): Swordplay {
  const swordplay = swordplayOf(ruleset, refereed);
  const { rule, rolls, details } = swordplay;
  const detailsSchema = toFormSchema(details, labelsOf(ruleset)) as z.core.JSONSchema.BaseSchema;
  const fields = mapValues(detailsSchema.properties ?? {}, (field) =>
    typeof field === 'object' && field.description
      ? { ...field, description: upperFirst(field.description.replace(NAMES_MOVES, '')) }
      : field,
  );
  return {
    refereed,
    playable: isPlayable(swordplay),
    rule,
    moves: Object.entries(movesOf(swordplay)).map(([move, summary]) => ({
      move,
      title: inWords(move),
      summary,
      storytellerOnly: storytellerMovesOf(swordplay).includes(move),
      detailsSchema: { ...detailsSchema, properties: pick(fields, detailsOf(swordplay, move)) },
    })),
    rolls,
    detailsSchema,
  };
}
