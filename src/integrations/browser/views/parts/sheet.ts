import { isPlainObject, partition } from 'es-toolkit';
import type { Character } from '../../../../modules/characters/character.dto.js';
import { inWords, valueOf } from '../../../wiki-pages/content/sheet.js';
import { html, type Content } from '../../html.js';
import { facts, section } from './phrases.js';

export function sheetOf({ sheet, derived }: Character): Content {
  return section('Sheet', sheet && traitsOf({ ...sheet, derived: derived ?? {} }));
}

/** Single values first, then each group of traits under its name. */
function traitsOf(sheet: object): Content {
  const [groups, singles] = partition(Object.entries(sheet), ([, value]) => isPlainObject(value));
  return [
    listed(singles),
    groups.map(([name, group]) => {
      const traits = listed(Object.entries(group as object));
      return (
        traits &&
        html`<h3>${inWords(name)}</h3>
          ${traits}`
      );
    }),
  ];
}

export function listed(traits: readonly [string, unknown][]): Content {
  return facts(traits.map(([name, value]) => [inWords(name), valueOf(value)]));
}
