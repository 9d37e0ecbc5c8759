import { foldText } from '../../../domain/text/unicode.js';
import type { Secrecy } from '../secrecy.js';

/** What a yes and a no mean in a column about secrecy. Null says nothing. */
export interface Polarity {
  readonly yes: Secrecy;
  readonly no: Secrecy | null;
}

const PLAYERS = '(?:the)?(?:players?|pcs?|party|public|guests?|everyone|all)';
const GM = '(?:gm|dm|st|storyteller|gamemaster|dungeonmaster|narrator|referee|keeper)s?';
const HIDDEN =
  '(?:keep)?(?:private|secrets?|hidden|hide|invisible|spoilers?|confidential|classified|restricted|concealed|unrevealed|unpublished|unlisted|undisclosed)';
const OPEN = '(?:public|visible|revealed|reveal|published|disclosed)';
/** Words that are about secrecy only if the header also names the players. */
const TOLD = '(?:known?|knows|knowledge|aware|shown?|shared?|seen?|cansee|facing|safe)';

const POLARITIES: readonly (readonly [string, Polarity])[] = [
  [
    `${HIDDEN}(?:from${PLAYERS})?|(?:hidden|invisible|unknown)to${PLAYERS}|(?:not|non)(?:${OPEN}(?:to${PLAYERS})?|knownto${PLAYERS})`,
    { yes: 'storyteller', no: 'public' },
  ],
  [
    `(?:for)?${GM}(?:eyes|only|eyesonly|secret)|only(?:for)?${GM}`,
    { yes: 'storyteller', no: 'not-storyteller' },
  ],
  ['(?:for)?watchers?only|only(?:for)?watchers', { yes: 'watchers', no: null }],
  [
    `${OPEN}|(?:${OPEN}|${TOLD})(?:to|by|for|with)?${PLAYERS}|(?:do|can)?${PLAYERS}(?:${OPEN}|${TOLD})|publicly(?:known|visible)`,
    { yes: 'public', no: 'not-public' },
  ],
];
const PATTERNS = POLARITIES.map(
  ([words, polarity]) => [new RegExp(`^(?:isa?|isit)?(?:${words})$`), polarity] as const,
);

/** Headers above cells that say who may see a row, and in which a yes could mean either. */
const AUDIENCE = /^(?:secrecy|privacy|access|audience|known(?:to|by)|who(?:knows|sees|cansee))$/;

/** Parts of words that are about secrecy wherever they stand, also in a few other languages. */
const STEMS =
  /priva(?:te(?!er)|t$|cy|d[oa])|se[ck]re[tc](?!ar)|segret|geheim|hidden|versteckt|oc+ult[oa]|spoiler|visib|sichtbar|offentlich|confidential|classified|reveal|conceal|disclos|redact|(?:gm|dm)s?(?:only|notes?|info)/;
const WORDS =
  /\b(?:prive|privee|public(?:ly|o|a)?|(?:un)?published|hide|cache|restricted|sensitive|clearance|permissions?|access|audience|gm|dm|gms|dms|storytellers?|game ?master|dungeon ?master|eyes only|(?:st|watchers?|admins?|keeper|narrator|referee)(?: s)? (?:only|notes?)|(?:un)?known (?:to|by)|who (?:knows|sees|can see))\b|^(?:is )?(?:known|shown?|shared|sharing|open|draft|internal|locked|masked|exposed|(?:un)?discovered)$/;
const PLAYERS_WORD = /\b(?:players?|pcs?|party)\b/;
const TOLD_WORD = /\b(?:(?:un)?know\w*|aware|see|seen|show\w*|shared?|told|facing|only|for)\b/;

/** Takes a header's key. Gives null for a header such as "Audience", whose cells name a visibility. */
export function findPolarity(key: string): Polarity | null | undefined {
  return AUDIENCE.test(key) ? null : PATTERNS.find(([pattern]) => pattern.test(key))?.[1];
}

/** Whether a header may be about who sees a row, or may head text that is not for everyone. */
export function mentionsSecrecy(header: string): boolean {
  const words = foldText(spellOutSymbols(header).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  if (STEMS.test(words) || WORDS.test(words)) return true;
  return PLAYERS_WORD.test(words) && TOLD_WORD.test(words);
}

/** A header's symbols are otherwise dropped, which would turn "Notes 🔒" into "Notes". */
export function spellOutSymbols(header: string): string {
  return header.replace(/[🔒🔐🔏🤫🙈]/gu, ' private ').replace(/👁/gu, ' visible ');
}
