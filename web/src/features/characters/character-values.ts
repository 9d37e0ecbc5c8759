import type { Reference, Schemas, Visibility } from '../../api/types';
import { toAliasValues, type AliasValues } from '../../fields/aliases-field';
import { toAnnotationValues, type AnnotationValues } from '../../fields/annotation-fields';
import { toPeriodValues, type PeriodValues } from '../../fields/period-fields';
import type { Picked } from '../../fields/picker';
import type { Sent } from '../../forms/form-values';

type Character = Schemas['Character'];

export interface TeacherValues extends PeriodValues {
  character: NonNullable<Picked>;
}

export interface CharacterValues extends AnnotationValues {
  name: string;
  kind: Character['kind'];
  born: string | null;
  origin: string | null;
  occupation: string | null;
  affiliation: string | null;
  biography: string | null;
  aliases: AliasValues[];
  teachers: TeacherValues[];
  publicKind: Character['publicKind'];
  kindVisibility: Visibility;
  visibility: Visibility;
  knownTo: Reference[];
  storytellerNotes: string | null;
  sheetDate: string | null;
}

/** A new character may come with deeds, which are afterwards changed on their own pages. */
export interface NewCharacterValues extends CharacterValues {
  firstDeath: { date: string | null; place: Picked; manner: string | null };
  died: { date: string | null; cause: string | null };
  sheet: Schemas['AnySheetInput'];
}

export function toTeacherValues(stored?: Schemas['Teacher']): TeacherValues {
  return { character: stored?.character ?? '', ...toPeriodValues(stored) };
}

export function toCharacterValues(stored?: Character): CharacterValues {
  return {
    name: stored?.name ?? '',
    kind: stored?.kind ?? 'immortal',
    born: stored?.born?.label ?? null,
    origin: stored?.origin ?? null,
    occupation: stored?.occupation ?? null,
    affiliation: stored?.affiliation ?? null,
    biography: stored?.biography ?? null,
    aliases: stored?.aliases.map(toAliasValues) ?? [],
    teachers: stored?.teachers.map(toTeacherValues) ?? [],
    publicKind: stored?.publicKind ?? null,
    kindVisibility: stored?.kindVisibility ?? 'watchers',
    visibility: stored?.visibility ?? 'public',
    knownTo: stored?.knownTo ?? [],
    storytellerNotes: stored?.storytellerNotes ?? null,
    sheetDate: stored?.sheetDate?.label ?? null,
    ...toAnnotationValues(stored),
  };
}

export const NEW_CHARACTER: NewCharacterValues = {
  ...toCharacterValues(),
  firstDeath: { date: null, place: null, manner: null },
  died: { date: null, cause: null },
  sheet: {},
};

/** Leaves out a deed that is blank, and whatever the form no longer shows for the chosen kind. */
export function toCharacterInput(values: Sent<NewCharacterValues>): Schemas['CharacterInput'] {
  const { firstDeath, died, sheet, sheetDate, publicKind, ...rest } = values;
  const isFilled = (deed: object): boolean => Object.values(deed).some((value) => value !== null);
  return {
    ...rest,
    ...(values.kind === 'immortal'
      ? isFilled(firstDeath) && { firstDeath }
      : isFilled(died) && { died }),
    ...(values.kind !== 'mortal' && { sheet, sheetDate, publicKind }),
  };
}
