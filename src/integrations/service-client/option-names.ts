/** The parameters of an import, each of which is an option too. */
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

/** A quotation is matched too, so that the file's own text is passed over. */
const ADVICE = new RegExp(
  String.raw`"(?:[^"\\]|\\.)*"|(?<= )(${IMPORT_PARAMETERS.join('|')})=`,
  'g',
);

/** `dateOrder` is `--date-order`. */
export function optionFor(parameter: string): string {
  return `--${parameter.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** The service advises `onError=skip`, which on the command line is `--on-error skip`. */
export function inOptions(detail: string): string {
  return detail.replace(ADVICE, (quotation, parameter?: string) =>
    parameter ? `${optionFor(parameter)} ` : quotation,
  );
}
