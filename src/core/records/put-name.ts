import { omit } from 'es-toolkit';
import type { ExternalIds } from '../../domain/annotations.js';
import { pointerTo } from '../../domain/rules/refusal.js';
import { externalNamesOf, parseExternalName } from '../../domain/text/external-names.js';
import { normalizeReference } from '../../domain/text/slugs.js';
import { isWithin, type Secrecy } from '../../domain/visibility.js';
import { AnnotationsInput } from '../annotations/annotations.dto.js';
import { parseDto } from '../api/fields/parse-dto.js';
import { OptionalProperty } from '../api/fields/property.js';
import { assertStorable } from '../api/fields/storable.js';
import { slug } from '../api/fields/types.js';
import { Problem } from '../api/problems/problem.js';

/** The fields of a PUT's body that the name in its path can stand for. */
export class PutInput extends AnnotationsInput {
  @OptionalProperty(slug)
  slug?: string;
}

interface RecordNames extends Secrecy {
  readonly id: string;
  readonly slug?: string;
  readonly externalIds: ExternalIds;
}

/** The stored record that a PUT changes. */
export interface PutRecord extends RecordNames {
  readonly mergedFrom?: readonly RecordNames[];
}

/** The fields that would turn the survivor of a merge into the record that was merged into it. */
const IDENTITY_FIELDS = ['name', 'slug', 'aliases', 'visibility', 'knownTo', 'externalIds'];

/** Refuses a body after which the slug or `ext:` name in the path would no longer find the record. */
export function assertKeepsName(name: string, { slug: stated, externalIds }: PutInput): void {
  const external = parseExternalName(name);
  if (!external) {
    if (stated === undefined || stated === normalizeReference(name)) return;
    throw Problem.ofField(
      'invalid-request',
      '/slug',
      'It differs from the path. Change a slug with PATCH.',
    );
  }
  const { tool, id } = external;
  if (externalIds === undefined) return;
  if (externalIds && (!Object.hasOwn(externalIds, tool) || externalIds[tool]?.toString() === id))
    return;
  const pointer = externalIds ? pointerTo('externalIds', tool) : '/externalIds';
  throw Problem.ofField(
    'invalid-request',
    pointer,
    'It differs from the path. Change an external id with PATCH.',
  );
}

/** Gives a new record's input the slug or the external id in the path, checked as a body's would be. */
export function withName<Input extends PutInput>(name: string, input: Input): Input {
  const external = parseExternalName(name);
  if (!external) return { ...input, slug: parseDto(PutInput, { slug: name }).slug };
  if (!external.tool || !external.id || /\p{Cc}/u.test(name)) {
    const detail = 'The name must be ext:<tool>:<id>, on one line, with neither part empty.';
    throw new Problem('invalid-request', detail);
  }
  const externalIds = { [external.tool]: external.id, ...input.externalIds };
  assertStorable({ externalIds });
  return { ...input, externalIds: parseDto(PutInput, { externalIds }).externalIds };
}

/**
 * Gives the patch for a stored record. Another tool goes on sending a record after it is merged
 * here, which must neither rename the survivor on every run nor show what was hidden.
 */
export function toPatch<Input extends PutInput>(
  name: string,
  input: Input,
  record: PutRecord,
): Partial<Input> {
  const merged = isNamed(record, name)
    ? undefined
    : record.mergedFrom?.find((one) => isNamed(one, name));
  if (!merged) return input;
  if (isWithin(record, merged))
    return omit(input, IDENTITY_FIELDS as (keyof Input)[]) as Partial<Input>;
  const detail = `"${name}" was merged into ${record.slug}, which more readers see. Change that record by its own name.`;
  throw new Problem('merge-conflict', detail);
}

function isNamed(record: RecordNames, name: string): boolean {
  const external = parseExternalName(name);
  if (external) return externalNamesOf(record).includes(`ext:${external.tool}:${external.id}`);
  return [record.id, record.slug].includes(normalizeReference(name));
}
