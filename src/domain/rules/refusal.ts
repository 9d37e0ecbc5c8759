export type RefusalCode =
  | 'rule-broken'
  | 'impossible-deed'
  | 'invalid-sheet'
  | 'invalid-rolls'
  | 'invalid-options'
  | 'invalid-action'
  | 'forbidden';

/** What is wrong with one field, which `pointer` names as a JSON Pointer. */
export interface Flaw {
  readonly pointer: string;
  readonly detail: string;
}

export type RuleFlaw = Flaw & { readonly rule: string };

/** The rule, and the field of the request, to name if a deed is refused. */
export interface Requirement {
  readonly rule: string;
  /** A path with slashes: `points`, `choices/maxLoss`. */
  readonly field?: string;
}

const IS_REFUSAL = Symbol.for('quickening.refusal');

/** The rules do not allow a deed or a sheet. */
export class Refusal extends Error {
  static {
    Object.defineProperty(this.prototype, IS_REFUSAL, { value: true });
  }

  /** A house ruleset may throw the `Refusal` of another copy of this package. */
  static override [Symbol.hasInstance](value: unknown): value is Refusal {
    return IS_REFUSAL in Object(value);
  }

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: { readonly rule?: string; readonly errors?: readonly Flaw[] } = {},
  ) {
    super(message);
  }

  static ofField(code: RefusalCode, pointer: string, detail: string, rule?: string): Refusal {
    return new Refusal(code, detail, { rule, errors: [{ pointer, detail }] });
  }

  static ofFields(code: RefusalCode, errors: readonly Flaw[], rule?: string): Refusal {
    const message = errors.map(({ pointer, detail }) => `${pointer}: ${detail}`).join(' ');
    return new Refusal(code, message, { rule, errors });
  }
}

export function pointerTo(...path: readonly PropertyKey[]): string {
  return path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
