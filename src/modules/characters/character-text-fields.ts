import { mapValues, pickBy } from 'es-toolkit';

export interface TextField {
  /** One line no longer than a name, or prose of many lines. */
  readonly holds: 'line' | 'prose';
  /** Other spreadsheet headers that mean this field. */
  readonly synonyms?: readonly string[];
  readonly description?: string;
  readonly example?: string;
  /** A new field leaves this out, since events that were stored earlier lack the field. */
  readonly inEveryEvent?: true;
}

/**
 * A character's plain text fields. To add one, add a line here and a migration for its nullable
 * `text` column. Validation, REST, GraphQL, events, merging and spreadsheets follow from this table.
 */
export const TEXT_FIELDS = {
  origin: {
    holds: 'line',
    synonyms: ['birthplace', 'place of birth', 'homeland'],
    example: 'Glenfinnan, Scotland',
    inEveryEvent: true,
  },
  occupation: {
    holds: 'line',
    synonyms: ['profession', 'job'],
    example: 'Antiques dealer',
    inEveryEvent: true,
  },
  affiliation: {
    holds: 'line',
    synonyms: ['faction', 'allegiance'],
    description: '"Watchers" marks a mortal as a Watcher.',
    example: 'Clan MacLeod',
    inEveryEvent: true,
  },
  biography: { holds: 'prose', synonyms: ['bio'], inEveryEvent: true },
} as const satisfies Record<string, TextField>;

type Fields = typeof TEXT_FIELDS;
export type TextFieldName = keyof Fields;
export type CharacterTexts = Record<TextFieldName, string | null>;

type FieldsHolding<Holds> = {
  [Name in TextFieldName as Fields[Name]['holds'] extends Holds ? Name : never]: Fields[Name];
};

export const TEXT_FIELD_NAMES = Object.keys(TEXT_FIELDS) as TextFieldName[];

export function textFieldsHolding<Holds extends TextField['holds']>(
  holds: Holds,
): FieldsHolding<Holds> {
  return pickBy(TEXT_FIELDS, (field) => field.holds === holds) as FieldsHolding<Holds>;
}

/** Makes an object with a value for each text field. */
export function mapTextFields<Value>(
  toValue: (field: TextField, name: TextFieldName) => Value,
): Record<TextFieldName, Value> {
  return mapValues(TEXT_FIELDS, toValue);
}

/**
 * Declares a property for each text field, in place of the placeholder that it decorates. The
 * position sets the order of OpenAPI's properties, of validation errors and of an event's keys.
 */
export function TextFields(
  toDecorator: (field: TextField) => PropertyDecorator,
): PropertyDecorator {
  return (prototype) => {
    for (const name of TEXT_FIELD_NAMES) toDecorator(TEXT_FIELDS[name])(prototype, name);
  };
}
