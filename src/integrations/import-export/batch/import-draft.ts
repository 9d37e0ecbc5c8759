import { randomUUID } from 'node:crypto';
import type { AnnotationsInput } from '../../../core/annotations/annotations.dto.js';
import { findFlawInFields } from '../../../core/annotations/field-types.js';
import { patchAnnotations } from '../../../core/annotations/patch-annotations.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import { presentOf } from '../../../core/timeline/present.js';
import type { Annotations } from '../../../domain/annotations.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { assertOneRoleEach } from '../../../domain/rules/common/beheading-roles.js';
import type { BeheadingFacts, Facts } from '../../../domain/rules/facts.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import { isExternalName } from '../../../domain/text/external-names.js';
import type { Rejection } from '../../../domain/timeline/bulk/batch.js';
import { withoutPlacement, type Deed, type PlacedDeed } from '../../../domain/timeline/deed.js';
import { withNames } from '../../../domain/timeline/mention.js';
import {
  newCharacter,
  type CharacterRecord,
} from '../../../modules/characters/character.record.js';
import { checkKiller } from '../../../modules/deaths/death.kind.js';
import { isSameButForAnnotations, withDiceSlugs } from '../../../modules/deeds/new-deed.js';
import type { GroupRecord } from '../../../modules/groups/group.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import { ImportQuery } from '../import-export.dto.js';
import type { CampaignSnapshot } from './campaign-snapshot.repository.js';
import { ChronicleBatch } from './chronicle-batch.js';
import { ItemChange, type ItemProblem } from './item-change.js';
import { MemberBatch } from './member-batch.js';
import { NameIndex, type NamedRecord } from './name-index.js';
import { newImportedGroup, newImportedPlace } from './new-records.js';
import { RelationshipBatch } from './relationship-batch.js';
import { StoryEventBatch } from './story-event-batch.js';
import type { MergeOptions } from './value-merger.js';

type DeedOf<Kind> = PlacedDeed<Extract<Facts, { kind: Kind }>>;

interface DraftOptions extends MergeOptions {
  /** Unless this is `refuse`, an unknown name creates a record. */
  readonly missing: ImportQuery['missing'];
  readonly kind?: ImportQuery['kind'];
  /** The problems of the items that failed in earlier drafts, by item. These items fail again. */
  readonly refused: ReadonlyMap<number, readonly ItemProblem[]>;
  /** Whether the timeline has judged an earlier draft. */
  readonly wasJudged: boolean;
}

/** The item that created or changed a record. */
interface RecordOrigin {
  readonly change: ItemChange;
  readonly field: string;
  /** True if the item describes the record, false if the item only names it. */
  readonly isOwnItem: boolean;
}

/** An in-memory copy of a campaign, which the items of an import change one by one. */
export class ImportDraft {
  readonly characters: NameIndex<CharacterRecord>;
  readonly places: NameIndex<PlaceRecord>;
  /** A group's `members` are stale here. Read and change them through `members`. */
  readonly groups: NameIndex<GroupRecord>;
  readonly members: MemberBatch;
  readonly relationships: RelationshipBatch;
  readonly storyEvents: StoryEventBatch;
  readonly chronicles: ChronicleBatch;
  /** The present, if the campaign states one. */
  readonly present: StoryDate | null;
  readonly changes: ItemChange[] = [];
  /** By the record's id. */
  readonly origins = new Map<string, RecordOrigin>();
  /** Items that count only if the timeline refuses an earlier item. They are judged to find out. */
  readonly fallbacks = new Set<ItemChange>();
  private readonly blankCharacter: CharacterRecord;

  constructor(
    private readonly tx: WriteScope,
    readonly snapshot: CampaignSnapshot,
    readonly options: DraftOptions,
  ) {
    this.characters = new NameIndex('character', snapshot.characters);
    this.places = new NameIndex('place', snapshot.places);
    this.groups = new NameIndex('group', snapshot.groups);
    this.members = new MemberBatch(this.groups);
    this.relationships = new RelationshipBatch(snapshot.relationships);
    this.storyEvents = new StoryEventBatch(snapshot.storyEvents);
    this.chronicles = new ChronicleBatch(snapshot.chronicles);
    this.present = tx.campaign.present;
    const blank = newCharacter(0, '', '', presentOf(tx.campaign));
    this.blankCharacter = { ...blank, kind: options.kind ?? blank.kind };
  }

  /** The stored deeds of this kind whose victim or subject is the character. */
  deedsAbout<Kind extends Facts['kind']>(character: string, kind: Kind): DeedOf<Kind>[] {
    const deeds = this.snapshot.deeds[character] ?? [];
    return deeds.filter((deed): deed is DeedOf<Kind> => deed.facts.kind === kind);
  }

  /** Applies one item, and undoes it if it fails. */
  attempt(item: number, work: (change: ItemChange) => void): void {
    const change = new ItemChange(item);
    work(change);
    const known = change.failed ? [] : (this.options.refused.get(item) ?? []);
    for (const { field, code, detail } of known) change.fail(field, code, detail);
    if (change.failed) change.undo();
    this.changes.push(change);
  }

  /** The items that failed after later items were applied, and so could not be undone. */
  lateFailures(): ItemChange[] {
    return this.changes.filter(({ failed, undone }) => failed && !undone);
  }

  /** Fails an item with the reason that the rules or the timeline gave. */
  reject(change: ItemChange, rejection: Rejection, field = change.conflictField): void {
    const detail = withNames(rejection.message, (id) => this.characters.get(id)?.name);
    change.fail(field, rejection instanceof Refusal ? rejection.code : 'timeline-conflict', detail);
  }

  /** Fails the item if one character has two roles in the beheading. */
  checkRoles(change: ItemChange, facts: BeheadingFacts): void {
    try {
      assertOneRoleEach(facts);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.reject(change, error, error.details.errors?.[0]?.pointer?.slice(1));
    }
  }

  /** Applies annotations as a request would. Fails the item, and gives `record`, if that is refused. */
  annotate<Data extends Annotations>(
    change: ItemChange,
    record: Data,
    input: AnnotationsInput,
  ): Data {
    for (const list of ['tags', 'sources'] as const) {
      // A merged record may already be past the limit, with the lists of both.
      if (input[list] !== record[list]) change.checkLength(list, input[list] ?? [], list);
    }
    const flaw = findFlawInFields(Object.entries(input.fields ?? {}));
    if (flaw) return change.fail('fields', 'invalid-value', flaw) ?? record;
    try {
      return { ...record, ...patchAnnotations(this.tx, record, input) };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return change.fail('fields', 'too-large', error.message) ?? record;
    }
  }

  /** Adds a new or amended deed to the item. */
  writeDeed(change: ItemChange, deed: Deed, original?: PlacedDeed): void {
    if (original && isSameButForAnnotations(withoutPlacement(original), withoutPlacement(deed))) {
      change.annotated.push({ deed, original, onlyAnnotates: true });
      return;
    }
    if (deed.facts.kind === 'death') change.check('killedBy', checkKiller(deed.facts));
    const slugOf = (id: string): string => this.characters.get(id)?.slug ?? id;
    change.written.push({ deed: withDiceSlugs(deed, slugOf), original });
  }

  /** `entry` is set when the character is stored. */
  newCharacter(name: string, slug: string): CharacterRecord {
    return { ...this.blankCharacter, id: randomUUID(), name, slug };
  }

  /** Finds the character whom `text` names, or creates a character with that name and `traits`. */
  resolveCharacter(
    change: ItemChange,
    field: string,
    text: string,
    traits?: Partial<CharacterRecord>,
  ): CharacterRecord | undefined {
    if (this.characters.listsKnown(text) && this.characters.findMatches(text).length === 0) {
      const detail = `"${text}" names several characters. Only a list, such as teachers or people, takes several, parted by ";". If it is one character, import that character first.`;
      return change.fail(field, 'doubtful-name', detail);
    }
    const character = this.resolve(this.characters, change, field, text, (slug) => ({
      ...this.newCharacter(text, slug),
      ...traits,
    }));
    if (character) change.neededCharacters.push(character.id);
    return character;
  }

  resolvePlace(change: ItemChange, field: string, text: string): PlaceRecord | undefined {
    return this.resolve(this.places, change, field, text, (slug) => newImportedPlace(text, slug));
  }

  resolveGroup(change: ItemChange, field: string, text: string): GroupRecord | undefined {
    return this.resolve(this.groups, change, field, text, (slug) => newImportedGroup(text, slug));
  }

  private resolve<Record extends NamedRecord>(
    index: NameIndex<Record>,
    change: ItemChange,
    field: string,
    text: string,
    make: (slug: string) => Record,
  ): Record | undefined {
    // An `ext:` name is not a name that a new record could be given.
    const mustExist = this.options.missing === 'refuse' || isExternalName(text);
    if (mustExist || index.findMatches(text).length > 0) {
      return index.findOne(change, field, text);
    }
    // The record stays hidden unless the import finds that an open item names it.
    const record = { ...make(index.slugs.allocate(change, text)), visibility: 'storyteller' };
    index.put(change, record);
    change.set(this.origins, record.id, { change, field, isOwnItem: false });
    return record;
  }
}
