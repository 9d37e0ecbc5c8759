import { mapValues, omitBy } from 'es-toolkit';
import type { Reference, Schemas, Visibility } from '../../api/types';
import type { AnnotationValues } from '../../fields/annotation-fields';
import type { Picked } from '../../fields/picker';

/** What every kind of deed takes. */
export interface DeedValues extends AnnotationValues {
  date: string | null;
  place: Picked;
  notes: string | null;
  after: string | null;
  /** Null until the user chooses, since the service makes a secret of a plan unless it is told otherwise. */
  visibility: Visibility | null;
  knownTo: Reference[];
  override: boolean | null;
  seed: string | null;
  /** The faces that the table rolled, as typed, by the roll's name. */
  rolls: Record<string, string>;
}

export type Request<Values> = Omit<
  { [Key in keyof Values]: Key extends NullableField ? Values[Key] : Exclude<Values[Key], null> },
  'rolls'
> & { rolls?: Record<string, number[]> };

export type NullableField = (typeof NULLABLE)[number];

/** The fields that null clears. In any other, null means that the user has not chosen. */
const NULLABLE = [
  'date',
  'place',
  'notes',
  'after',
  'victor',
  'killer',
  'cause',
  'manner',
] as const;

export function toDeedValues(deed?: Schemas['Deed']): DeedValues {
  return {
    date: deed?.date.label ?? null,
    place: deed?.place ?? null,
    notes: deed?.notes ?? null,
    after: deed?.after ?? null,
    visibility: null,
    knownTo: deed?.knownTo ?? [],
    override: null,
    seed: deed?.seed ?? null,
    rolls: {},
    tags: deed?.tags ?? [],
    sources: deed?.sources ?? [],
    fields: deed?.fields ?? {},
  };
}

/** A form's values, or those of them that changed, as the service takes them. */
export function toRequest<Values extends Partial<Pick<DeedValues, 'rolls' | 'seed'>>>(
  values: Values,
): Request<Values> {
  const nullable: readonly string[] = NULLABLE;
  const chosen = Object.entries(values).filter(
    ([name, value]) => name !== 'rolls' && (value !== null || nullable.includes(name)),
  );
  const rolls = omitBy(mapValues(values.rolls ?? {}, readFaces), (faces) => faces.length === 0);
  // Stored faces outrank any seed, so rolling again takes them back, which an empty `rolls` does.
  const statesRolls = Object.keys(rolls).length > 0 || Boolean(values.seed);
  return { ...Object.fromEntries(chosen), ...(statesRolls && { rolls }) } as Request<Values>;
}

/** Reads "2, 9 10". */
function readFaces(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}
