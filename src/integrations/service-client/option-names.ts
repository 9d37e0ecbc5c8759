/** The query parameters of an import. The CLI has an option for each. */
export const IMPORT_PARAMETERS = [
  'type',
  'format',
  'map',
  'encoding',
  'sheet',
  'dateOrder',
  'missing',
  'onError',
] as const;

/** Matches `parameter=` in a message. Quoted text matches too, so that it can be left as it is. */
const PARAMETER_OR_QUOTATION = new RegExp(
  String.raw`"(?:[^"\\]|\\.)*"|(?<= )(${IMPORT_PARAMETERS.join('|')})=`,
  'g',
);

/** Converts `dateOrder` to `--date-order`. */
export function toOptionName(parameter: string): string {
  return `--${parameter.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Rewrites advice such as `onError=skip` in the service's message to `--on-error skip`. */
export function withOptionNames(detail: string): string {
  return detail.replace(PARAMETER_OR_QUOTATION, (quotation, parameter?: string) =>
    parameter ? `${toOptionName(parameter)} ` : quotation,
  );
}
