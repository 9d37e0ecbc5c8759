import type { Type } from '@nestjs/common';
import { Reference } from '../../core/api/fields/reference.js';
import { ReferenceMap } from '../../core/references/reference-map.js';
import { Viewer } from '../../core/visibility/viewer.js';
import type { DeedRules } from '../../domain/rules/deed-rules.js';
import type { Facts } from '../../domain/rules/facts.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import type { Deed as StoredDeed } from '../../domain/timeline/deed.js';
import type { SlugReplacements } from './dice-slugs.js';
import { DeedInput } from './dto/deed-input.dto.js';
import type { Deed } from './dto/deed.dto.js';
import type { VisibleDeed } from './visible-deed.js';

/**
 * Declares a kind of deed for the whole service. A module names its kinds in a static `deedKinds`,
 * and is listed in deed-kinds.ts. A hook that is left out does nothing, unless it names a default.
 */
export interface DeedKind<
  F extends Facts = Facts,
  Input extends DeedInput = DeedInput,
  Reply extends Deed = Deed,
> extends DeedRules<F> {
  readonly input: Type<Input>;
  /** The class must be named after the kind: `FirstDeath` for `first-death`. */
  readonly reply: Type<Reply>;
  /** The facts before any input is applied. `character` is the id that the route names, if any. */
  blank(character: string): F;
  /** Changes the deed before the input's characters and place are looked up. */
  prepare?(
    deed: StoredDeed<F>,
    input: Partial<Input>,
    context: PrepareContext,
  ): Promise<StoredDeed<F>>;
  /** The characters that the input names, by id or slug. */
  referencesIn?(input: Partial<Input>): (string | null | undefined)[];
  /** Applies input to blank or stored facts. By default, fields of the same name are copied. */
  toFacts?(facts: F, input: Partial<Input>, context: InputContext): F | Promise<F>;
  /** The kind's own fields of a reply. By default the facts, with a reference for `character`. */
  toReply?(
    deed: VisibleDeed<F>,
    context: ReplyContext,
  ): OwnFields<Reply> | Promise<OwnFields<Reply>>;
  /** Removes hidden people. A kind that names several needs this or `hiddenWithAnyPerson`. */
  mask?(deed: VisibleDeed<F>, viewer: Viewer): VisibleDeed<F>;
  /** The facts that are plain texts for search to cover. A reply has them under the same names. */
  readonly searchedFacts?: readonly string[];
  /** The deed's headline in the timeline. */
  title(reply: Reply): string;
  /** The deed's line on Discord. */
  announce?(reply: Reply, markup: Markup): string;
  /** The kind is so frequent that Discord is told of it only if the webhook's `types` name it. */
  readonly announcedOnRequest?: boolean;
}

export type OwnFields<Reply extends Deed> = Omit<Reply, keyof Deed>;

export interface PrepareContext {
  readonly ruleset: Ruleset;
  readonly lookUp: (idsOrSlugs: string[]) => Promise<ReferenceMap>;
  readonly nextGame: () => Promise<number>;
}

export interface InputContext {
  readonly people: ReferenceMap;
  readonly placeChange: PlaceChange<Promise<boolean>>;
  /** The input's JSON pointer, which is empty unless the input is a part of the request. */
  readonly at: string;
}

/** The ids of a deed's place before and after a write. `to` is undefined if the write names none. */
export interface PlaceChange<Answer> {
  readonly from: string | null;
  readonly to: string | null | undefined;
  readonly isHoly: (place: string | null) => Answer;
}

export interface ReplyContext {
  readonly people: ReferenceMap;
  readonly slugs: SlugReplacements;
  /** Undefined if the service lacks the campaign's ruleset. */
  readonly ruleset?: Ruleset;
  /** False if the seed or the Storyteller's choices would give away a secret of the verdict. */
  readonly showsChoices: boolean;
  /** False if the ruleset has several Games, and the viewer may not know who plays in which. */
  readonly showsGames: boolean;
  readonly findSurvivors: () => Promise<Reference[]>;
}

/** Formats and escapes the parts of a chat message. */
export interface Markup {
  readonly bold: (name: string) => string;
  readonly plain: (text: string) => string;
  readonly quote: (prose: string | null) => string;
  readonly whereAndWhen: (deed: Pick<Deed, 'place' | 'date'>) => string;
}

/** A character's name in a title. */
export function displayName(character: Reference | null): string {
  return character?.name ?? 'Someone';
}
