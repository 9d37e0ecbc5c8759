import { normalizeReference, isUuid } from '../../../domain/text/slugs.js';
import { InvalidValueError, type FieldType } from './property.js';
import { line } from './types.js';
import { LIMITS } from '../../../platform/limits.js';

const SLUG = /^[\p{L}\p{M}\p{N}]+([-_][\p{L}\p{M}\p{N}]+)*$/u;

export const slug: FieldType = {
  ...line(LIMITS.slugLength),
  read(sent) {
    if (typeof sent !== 'string') return sent;
    const typed = normalizeReference(sent.trim());
    if (!SLUG.test(typed))
      throw new InvalidValueError('A slug is letters and digits, joined by hyphens.');
    if (isUuid(typed)) throw new InvalidValueError('A slug cannot look like an id.');
    return typed;
  },
};
