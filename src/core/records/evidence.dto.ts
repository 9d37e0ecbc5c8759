import { InputType, ObjectType } from '@nestjs/graphql';
import { LIMITS } from '../../platform/limits.js';
import { AnnotatedView, AnnotationsInput } from '../annotations/annotations.dto.js';
import { anyJson } from '../api/fields/containers.js';
import {
  InvalidValueError,
  OptionalProperty,
  Property,
  type FieldType,
} from '../api/fields/property.js';
import type { Confidence, Evidence } from './evidence.js';

export const confidence: FieldType = {
  ...anyJson,
  openapi: {
    // A PATCH's class has no reflected type. Swagger requires a type, then drops it for `oneOf`.
    type: Object,
    oneOf: [
      { type: 'string', minLength: 1, maxLength: LIMITS.nameLength },
      { type: 'number', minimum: 0, maximum: 1 },
    ],
  },
  read(sent) {
    if (typeof sent === 'number' && sent >= 0 && sent <= 1) return sent;
    const words = typeof sent === 'string' ? sent.trim() : '';
    if (words.length <= LIMITS.nameLength && /^\P{Cc}+$/u.test(words)) return words;
    throw new InvalidValueError(
      `A confidence is a number from 0 to 1, or one line of at most ${LIMITS.nameLength} characters, such as "high".`,
    );
  },
};

const CONFIDENCE = {
  nullable: true,
  description: 'A word such as rumor, low, medium, high or confirmed, or a number from 0 to 1.',
  example: 'high',
};

@InputType({ isAbstract: true })
export class EvidenceInput extends AnnotationsInput {
  @OptionalProperty(confidence, CONFIDENCE)
  confidence?: Confidence | null;
}

@ObjectType({ isAbstract: true })
export class EvidenceView extends AnnotatedView implements Evidence {
  @Property(confidence, CONFIDENCE)
  confidence!: Confidence | null;
}
