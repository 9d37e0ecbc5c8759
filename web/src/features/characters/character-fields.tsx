import type { ReactNode } from 'react';
import { AliasesField } from '../../fields/aliases-field';
import { AnnotationFields } from '../../fields/annotation-fields';
import { SelectField, TextField } from '../../fields/basic-fields';
import { DateField } from '../../fields/date-field';
import { FieldRow, ListField, MoreFields } from '../../fields/field-layout';
import { PeriodFields } from '../../fields/period-fields';
import { PickerField, PickerListField } from '../../fields/picker-fields';
import { ProseField, StorytellerNotesField } from '../../fields/prose-field';
import { AUDIENCES, SecrecyFields } from '../../fields/secrecy-fields';
import { useFormState } from '../../forms/form-context';
import { toTeacherValues, type CharacterValues } from './character-values';
import { KINDS } from './character-words';

const DISGUISES = { '': 'None', mortal: 'Passes for a mortal' };
const SEEN_THROUGH_BY = { ...AUDIENCES, watchers: 'Watchers, and their own player' };

export interface CharacterFieldsProps {
  /** The fields of a new character's deeds. */
  deeds?: ReactNode;
  /** The fields of a new character's sheet. */
  sheet?: ReactNode;
}

export function CharacterFields({ deeds, sheet }: CharacterFieldsProps): ReactNode {
  const { kind, publicKind } = useFormState<CharacterValues>().values;
  return (
    <>
      <TextField
        name="name"
        label="Name"
        required
        description={deeds ? 'Everything else can wait.' : undefined}
      />
      <FieldRow>
        <SelectField name="kind" label="Kind" options={KINDS} />
        <DateField name="born" label="Born" />
      </FieldRow>
      {deeds}
      <ProseField name="biography" label="Biography" />
      <SecrecyFields />
      <MoreFields title="Origin, occupation and affiliation">
        <FieldRow>
          <TextField name="origin" label="Origin" />
          <TextField name="occupation" label="Occupation" />
        </FieldRow>
        <TextField
          name="affiliation"
          label="Affiliation"
          description="“Watchers” makes a mortal a Watcher."
        />
      </MoreFields>
      <MoreFields title="Other names and teachers">
        <AliasesField />
        <ListField
          name="teachers"
          label="Teachers"
          itemName="a teacher"
          newItem={toTeacherValues()}
        >
          {(path) => (
            <>
              <PickerField name={`${path}.character`} type="character" label="Teacher" required />
              <PeriodFields path={path} />
            </>
          )}
        </ListField>
      </MoreFields>
      {kind !== 'mortal' && (
        <MoreFields title={sheet ? 'Starting sheet' : 'Date of the starting sheet'}>
          <DateField
            name="sheetDate"
            label="The sheet was true in"
            description="Heads taken before then are already counted in it."
          />
          {sheet}
        </MoreFields>
      )}
      <MoreFields title="Disguise and your notes">
        {(kind !== 'mortal' || (publicKind && !deeds)) && (
          <FieldRow>
            <SelectField name="publicKind" label="Disguise" options={DISGUISES} />
            {publicKind && (
              <SelectField
                name="kindVisibility"
                label="Seen through by"
                options={SEEN_THROUGH_BY}
              />
            )}
          </FieldRow>
        )}
        <DisguiseKnownTo />
        <StorytellerNotesField />
      </MoreFields>
      <AnnotationFields />
    </>
  );
}

/** A hidden character's `knownTo` is about their existence, and `SecrecyFields` shows it. */
function DisguiseKnownTo(): ReactNode {
  const { publicKind, kindVisibility, visibility } = useFormState<CharacterValues>().values;
  if (!publicKind || kindVisibility === 'public' || visibility !== 'public') return null;
  return (
    <PickerListField name="knownTo" type="character" canAdd={false} label="And by the players of" />
  );
}

/** An immortal's First Death, or anyone else's death. */
export function FirstDeedFields(): ReactNode {
  const { kind } = useFormState<CharacterValues>().values;
  return kind === 'immortal' ? (
    <FieldRow>
      <DateField name="firstDeath.date" label="First Death" />
      <PickerField name="firstDeath.place" type="place" label="Where" />
      <TextField name="firstDeath.manner" label="How" />
    </FieldRow>
  ) : (
    <FieldRow>
      <DateField name="died.date" label="Died" description="Leave it empty for the living." />
      <TextField name="died.cause" label="Cause" />
    </FieldRow>
  );
}
