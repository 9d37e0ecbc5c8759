import { presentOf } from '../../../core/timeline/present.js';
import type { JsonObject } from '../../../domain/json/json-object.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { DEFAULT_KIND_VISIBILITY, secrecyOfKind } from '../../../domain/visibility.js';
import { mapTextFields } from '../../../modules/characters/character-text-fields.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { Life, Story } from '../story/story.js';
import { SlugMask } from './mask-slugs.js';
import type { Mask } from './mask.js';

const NO_DISGUISE = { publicKind: null, kindVisibility: DEFAULT_KIND_VISIBILITY } as const;

/** The characters as the reader knows them: in their disguises, and without closed sheets. */
export function maskCharacters(
  { records, lives }: Story,
  mask: Mask,
  ruleset: Ruleset | undefined,
): { characters: CharacterRecord[]; lives: Map<string, Life> } {
  const { viewer, campaign } = mask.scope;
  const slugs = new SlugMask(viewer, 'character', records.character);
  const maskedLives = new Map<string, Life>();
  const characters = records.character.map((character): CharacterRecord => {
    const { id, name, born, portrait, publicKind, kindVisibility } = character;
    const isMortal = viewer.takesForMortal(character);
    const disguise = isMortal || publicKind === null ? NO_DISGUISE : { publicKind, kindVisibility };
    const life = lives.get(id);
    const sheet = viewer.readsSheetOf(id) && !isMortal ? (life?.sheet ?? null) : null;
    const start = maskStart(character, sheet, ruleset);
    if (life) maskedLives.set(id, { ...life, sheet: start.sheet });
    return {
      ...mask.base(character, secrecyOfKind({ ...character, ...disguise }).visibility),
      ...slugs.of(character),
      ...{ name, born, portrait },
      ...disguise,
      kind: isMortal ? 'mortal' : character.kind,
      aliases: mask.items(character.aliases),
      teachers: mask.items(character.teachers),
      ...mapTextFields(({ holds }, field) =>
        holds === 'prose' ? mask.prose(character[field]) : character[field],
      ),
      statedSheet: start.statedSheet,
      sheetDate: isMortal ? null : character.sheetDate,
      // A sheet ages from this date, and nothing else shows it.
      presentAtEntry: sheet ? character.presentAtEntry : presentOf(campaign),
      storytellerNotes: null,
      mergedFrom: [],
    };
  });
  return { characters, lives: maskedLives };
}

/**
 * `sheet` is the starting sheet, if the reader reads it. Where a rulebook hides a part of every
 * sheet, the rest counts as stated, and the rules fill in that part afresh.
 */
function maskStart(
  { statedSheet }: CharacterRecord,
  sheet: Life['sheet'],
  ruleset: Ruleset | undefined,
): Pick<Life, 'sheet'> & Pick<CharacterRecord, 'statedSheet'> {
  if (!sheet || !ruleset) return { sheet: null, statedSheet: {} };
  if (!ruleset.redact) return { sheet, statedSheet };
  return { sheet: null, statedSheet: ruleset.redact(sheet) as JsonObject };
}
