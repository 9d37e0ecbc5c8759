import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import { patched } from '../../../domain/patch.js';
import type { Change } from '../../import-export/batch/item-change.js';
import { nameKey } from '../../import-export/batch/name-index.js';
import { OPEN_PERIOD } from '../../spreadsheets/importing/rows/apply-profile-cells.js';
import type { Entity } from '../reading/kanka-entity.js';
import type { Tie } from '../reading/character-link.js';
import { checkCount, checkName, differs, levelAfter, type Item } from './kanka-item.js';
import { isHoly, traitsOf } from './infer-traits.js';
import type { Prose } from './kanka-text-converter.js';
import type { World } from './kanka-import-context.js';

type Shared = Pick<CharacterRecord & PlaceRecord, 'name' | 'visibility' | 'tags' | 'externalIds'>;

/** Characters and locations. An entity is found again by its id, and never by its name. */
export class Records {
  private readonly tagNames: ReadonlySet<string>;

  constructor(
    private readonly world: World,
    private readonly prose: Prose,
  ) {
    this.tagNames = new Set([...world.tags.values()].map(({ name }) => name));
  }

  items(ties: readonly Tie[]): Item[] {
    const open = ties.filter(({ act, isPrivate }) => act === 'watches' && !isPrivate);
    const watchers = new Set(open.map(({ doer }) => doer));
    return [
      ...this.world.inModule('characters').map((source) => ({
        key: `entity ${source.id}`,
        source,
        write: (change: Change) => this.writeCharacter(change, source, watchers.has(source)),
      })),
      ...this.world.inModule('locations').map((source) => ({
        key: `entity ${source.id}`,
        source,
        write: (change: Change) => this.writePlace(change, source),
      })),
    ];
  }

  private writeCharacter(change: Change, entity: Entity, watches: boolean): void {
    const { world } = this;
    const { characters } = world.draft;
    checkName(change, 'The name', entity.name);
    if (change.failed) return;
    const stored = world.character(entity);
    const before =
      stored ?? world.draft.newCharacter(entity.name, characters.slugs.take(change, entity.name));
    const shared = this.shared(change, entity, before);
    const traits = traitsOf(entity, world.tagsOf(entity), watches);
    const after = patched(before, {
      ...shared,
      ...traits,
      affiliation: before.affiliation ?? traits.affiliation,
      aliases: aliasesAfter(change, entity, before),
      biography: this.prose.of(change, entity, entity.html, shared.visibility) || null,
    });
    if (differs(change, stored, after)) characters.put(change, after);
    world.pair(change, entity, after);
  }

  private writePlace(change: Change, entity: Entity): void {
    const { world } = this;
    const { places } = world.draft;
    checkName(change, 'The name', entity.name);
    if (change.failed) return;
    const stored = world.place(entity);
    const before =
      stored ?? world.draft.newPlace(entity.name, places.slugs.take(change, entity.name));
    const shared = this.shared(change, entity, before);
    const after = {
      ...before,
      ...shared,
      holyGround: before.holyGround || isHoly(entity, world.tagsOf(entity)),
      description: this.prose.of(change, entity, entity.html, shared.visibility) || null,
    };
    if (entity.aliases.length > 0) world.leftOut.addOf('aliases', entity);
    if (differs(change, stored, after)) places.put(change, after);
    world.pair(change, entity, after);
  }

  private shared(change: Change, entity: Entity, before: Shared): Shared {
    const all = this.world.tagsOf(entity);
    // A tag here has no visibility of its own.
    const given = all.flatMap(({ name, isPrivate }) => (isPrivate ? [] : name));
    if (given.length < all.length) this.world.leftOut.addOf('private tags', entity);
    const kept = before.tags.filter((tag) => given.includes(tag) || !this.tagNames.has(tag));
    const tags = [...new Set([...kept, ...given])];
    for (const tag of given) checkName(change, 'A tag', tag);
    checkCount(change, 'tags', tags);
    return {
      name: entity.name,
      visibility: levelAfter(change, entity, before.visibility),
      tags,
      externalIds: { kanka: String(entity.id), ...before.externalIds },
    };
  }
}

function aliasesAfter(
  change: Change,
  entity: Entity,
  before: CharacterRecord,
): CharacterRecord['aliases'] {
  checkCount(change, 'aliases', entity.aliases);
  if (change.failed) return before.aliases;
  let { aliases } = before;
  for (const alias of entity.aliases) {
    checkName(change, 'An alias', alias.name);
    const isSame = ({ name }: { name: string }): boolean => nameKey(name) === nameKey(alias.name);
    if (!aliases.some(isSame)) aliases = [...aliases, { name: alias.name, ...OPEN_PERIOD }];
    aliases = aliases.map((one) =>
      isSame(one) ? { ...one, visibility: levelAfter(change, alias, one.visibility) } : one,
    );
  }
  checkCount(change, 'aliases', aliases);
  return aliases;
}
