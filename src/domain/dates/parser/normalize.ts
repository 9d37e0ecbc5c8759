import { stripAnnotations } from './annotations.js';

const WEEKDAY =
  /\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)\b/g;

/** The order matters: each rewrite relies on the earlier ones. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/ ?(?:[→⟶➔➝]|[-–—]?->|[–—]>) ?/g, ' to '],
  [/ & /g, ' and '],
  // Every dash that is longer than a hyphen, or stands apart, is an en dash for the next rules.
  [/ ?[\u2012-\u2015] ?|(?<=\d)(?: - | ?-- ?)(?=\d\d?(?!\d))/g, '–'],
  [/(?<= \d\d?:\d\d(?: ?[ap]m)?)–(?=\d\d?:\d\d)/g, ' to '],
  // The en dash stays only where a hyphen would start a month: in 1803–05, but not 1803–05–07.
  [/(?<!\d{4})–|–(?!\d\d?(?!\d|[-–]\d))/g, '-'],
  [/(?!–)[\p{Pd}\u2212]/gu, '-'],
  [/(?<=\d)['’]s\b/g, 's'],
  // Unknown digits, as catalogues write them.
  [/(?<=(?<!\d)\d)\?{3}/g, 'xxx'],
  [/(?<=(?<!\d)\d\d)\?{2}/g, 'xx'],
  // Thousands separators, but not the comma of "March 7,985".
  [/(?<![a-z]{3}\.? \d{1,2}(?=,\d{3}$))(?<=\d),(?=\d{3}(?!\d))/g, ''],
  [/(?<![a-z])b\.? ?c(?:\.? ?e)?(?![a-z])\.?/g, 'bc'],
  [/(?<![a-z])(?:a\.? ?d|c\.? ?e)(?![a-z])\.?/g, 'ad'],
  [/(?<![a-z])([ap])\.m\b\.?/g, '$1m'],
  [/(?<=\d)(?=bc|ad)|(?<=bc|ad)(?=\d)/g, ' '],
  [/(?<=[a-z])\.|,|(?<=\d)\. *$/g, ' '],
  // A weekday is not checked against the date, since an old source uses the Julian calendar.
  [WEEKDAY, ' '],
  [/\b(?:the|of|in|on|year)\b/g, ' '],
  [/\bcenturies\b/g, 'century'],
  [/\bmill?enn?i(?:um|a)\b/g, 'millennium'],
  [/ +/g, ' '],
  [/(?<=\d) ?([-/]) ?(?=\d)/g, '$1'],
];

/** Lower case, single spaces, plain hyphens, no filler words, and eras as `bc` and `ad`. */
export function normalize(typed: string): string {
  // Invisible characters come along with pasted text.
  const visible = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ');
  let text = stripAnnotations(visible.trim()).toLowerCase();
  for (const [pattern, replacement] of REWRITES) text = text.replace(pattern, replacement);
  return text.trim();
}
