import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { Death } from '../../../modules/deaths/death.dto.js';
import type { FirstDeath } from '../../../modules/first-deaths/first-death.dto.js';
import { NOBODY, UNKNOWN, writeVictor } from '../victor-words.js';
import type { ExportNames } from './export-names.js';
import type { ExportRow } from './write-csv.js';

export type KillerCells = Pick<
  ExportRow<'deaths'>,
  'placeOfDeath' | 'killedBy' | 'killerVisibility' | 'hiddenNames'
>;

export function toBeheadingRows(deed: Beheading, names: ExportNames): ExportRow<'beheadings'>[] {
  const { victim, victor, victorUnknown, partners, bystanders } = deed;
  if (!victim) return [];
  const place = names.openPlace(deed.id, deed.place);
  const others = [...partners, ...bystanders.map(({ character }) => character)];
  const row = {
    ...deed,
    victim: names.person(victim),
    victor: victor ? writeVictor(names.person(victor)) : victorUnknown ? UNKNOWN : NOBODY,
    place: place && names.place(place),
    partners: partners.map(names.person),
    bystanders: bystanders.map(
      ({ character, distanceMeters: meters }) =>
        names.person(character) + (meters === null ? '' : ` (${meters} m)`),
    ),
    // Blank for no, since a lesser role may read a yes as one, and its file must not change that.
    ranged: deed.ranged || null,
    override: deed.override || null,
    knownTo: names.knownTo(deed),
    hiddenNames: names.hiddenAmong([victim, victor, ...others], place),
  };
  return [row];
}

export function toDeathRows(
  death: Death,
  names: ExportNames,
  immortalIds: ReadonlySet<string>,
): ExportRow<'deaths'>[] {
  const { character } = death;
  if (!character) return [];
  const cells = toKillerCells(death, names);
  const row = {
    ...death,
    ...cells,
    character: names.person(character),
    died: death.date,
    causeOfDeath: death.cause,
    deathKind: immortalIds.has(character.id) ? ('death' as const) : null,
    knownTo: names.knownTo(death),
    hiddenNames: [...names.hiddenAmong([character]), ...(cells.hiddenNames ?? [])],
  };
  return [row];
}

/** Who killed and where, as a file of characters has it too. */
export function toKillerCells(death: Death | undefined, names: ExportNames): KillerCells {
  const { killer = null, victorVisibility = 'public' } = death ?? {};
  const place = death ? names.openPlace(death.id, death.place) : null;
  return {
    placeOfDeath: place && names.place(place),
    killedBy: killer && writeVictor(names.person(killer)),
    // A viewer who does not see the killer reads none, as public. Their file must not reveal that one.
    killerVisibility: killer || victorVisibility !== 'public' ? victorVisibility : null,
    hiddenNames: names.hiddenAmong([killer], place),
  };
}

export function toFirstDeathRows(
  deed: FirstDeath,
  names: ExportNames,
): ExportRow<'first-deaths'>[] {
  const { character } = deed;
  if (!character) return [];
  const place = names.openPlace(deed.id, deed.place);
  const row = {
    ...deed,
    character: names.person(character),
    firstDeath: deed.date,
    place: place && names.place(place),
    knownTo: names.knownTo(deed),
    hiddenNames: names.hiddenAmong([character], place),
  };
  return [row];
}
