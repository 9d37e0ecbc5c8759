import { foldText } from '../../../domain/text/unicode.js';
import { quote } from '../../import-export/file-problems.js';
import { CellError } from './grid.js';

const AXES = {
  latitude: { limit: 90, sides: 'ns', example: '56.871 or 56°52′16″N' },
  longitude: { limit: 180, sides: 'ew', example: '-5.438 or 5°26′17″W' },
};

const NUMBER = String.raw`(\d+(?:\.\d*)?|\.\d+)`;
const DECIMAL = new RegExp(String.raw`^${NUMBER}(?:e[+-]?\d+)?$`);
const DEGREES = new RegExp(
  String.raw`^${NUMBER} ?(?:°|deg(?:rees)?)(?: ?${NUMBER} ?['′’](?: ?${NUMBER} ?(?:["”]|''|′′))?)?$`,
);
const SIGNED = /^([+nsew-]?) ?(.*?) ?([nsew]?)$/;

/** No coordinate reaches a thousand, so a comma is always a decimal separator. */
export function parseCoordinate(text: string, axis: keyof typeof AXES): number {
  const { limit, sides, example } = AXES[axis];
  const plain = foldText(text.replace(/[º˚]/g, '°')).replace(/[−–]/g, '-').replaceAll(',', '.');
  const [, before = '', digits = '', after = ''] = SIGNED.exec(plain) ?? [];
  const sign = before + after;
  const size = parseDegrees(digits);
  if (size === undefined || sign.length > 1 || !`+-${sides}`.includes(sign)) {
    throw new CellError(`${quote(text)} is not a ${axis}. Write it like ${example}.`);
  }
  if (size > limit) throw new CellError(`A ${axis} is from -${limit} to ${limit}, not ${text}.`);
  return /[-sw]/.test(sign) ? 0 - size : size;
}

function parseDegrees(text: string): number | undefined {
  if (DECIMAL.test(text)) return Number(text);
  const [, degrees, minutes = '0', seconds = '0'] = DEGREES.exec(text) ?? [];
  if (!degrees || Number(minutes) >= 60 || Number(seconds) >= 60) return undefined;
  return Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
}
