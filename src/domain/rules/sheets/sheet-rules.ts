import type { ZodObject, ZodType } from 'zod';
import type { JsonObject } from '../../json/json-object.js';
import type { CharacterKind, Sheet } from '../character-state.js';
import type { Pool } from '../ledger.js';
import type { Options } from '../options.js';
import type { Flaw } from '../refusal.js';
import type { Stated } from './partial-sheet.js';

/** What a ruleset is told about a character whose starting sheet it fills in or checks. */
export interface Creation<O extends Options = Options> {
  /** Whole years at the sheet's date, if known. */
  readonly age: number | null;
  readonly options: O;
  /** The newest Game that has room. */
  readonly game: number;
  /** Undefined for a sheet that is nobody's yet. */
  readonly kind?: CharacterKind;
  /** Undefined outside a campaign, where teachers are not known. */
  readonly livingTeacher?: boolean;
}

/** A way in which a starting sheet exceeds the rulebook's budget. Never a refusal (C9). */
export interface Finding {
  readonly rule: string;
  /** A dotted path into the sheet, or null for the sheet as a whole. */
  readonly field: string | null;
  readonly text: string;
}

/** One part of the creation budget, and how much of it a sheet takes. */
export interface BudgetLine {
  readonly title: string;
  readonly spent: number;
  readonly allowed: number;
}

/** The part of a ruleset that describes its character sheet. */
export interface SheetRules<S extends Sheet, O extends Options> {
  readonly sheet: ZodObject & ZodType<S>;
  /** The rule to name when a sheet is refused. */
  readonly sheetRule: string;
  readonly pools: Readonly<Record<string, Pool<S>>>;
  /**
   * What to call a field aloud, by its dotted path, where the keys would not do. `*` stands for the
   * name of a trait or of a list's item. A field that is null here is never mentioned.
   */
  readonly fieldNames?: Readonly<Record<string, string | null>>;
  /** Whether a new campaign shows sheets to everyone. */
  readonly openSheets: boolean;
  /** A pool that only counts its owner's lineage, and so would reveal a hidden beheading. */
  readonly lineagePool?: string;
  /** For a ruleset with several Games: how many immortals fit in one, and a sheet's Game. */
  readonly games?: { readonly capacity: number; readonly rule?: string; of(sheet: S): number };

  /** Derives what the sheet leaves out, and fills the rest from the average immortal (C9, C10). */
  create(stated: Stated<S>, creation: Creation<O>): S;
  /** Whether a character who is given this sheet, and no kind, is a pre-immortal. */
  startsPreImmortal?(stated: Stated<S>): boolean;
  /** Describes a sheet's pools in words, if the pools' names would not read well aloud. */
  holdings?(sheet: S): string;
  /** Checks the limits that one field sets on another. A flaw may name its own rule. */
  check?(sheet: S): (Flaw & { readonly rule?: string })[];
  budget?(sheet: S, creation: Creation<O>): Finding[];
  /** How much of each part of the budget a starting sheet takes, to show while it is made. */
  spending?(sheet: S, creation: Creation<O>): BudgetLine[];
  /** Figures that follow from a sheet, and so are not stored on it. Players see them too. */
  derive?(sheet: S, context: Omit<Creation<O>, 'game'>): JsonObject;
  /** The sheet without what the rulebook hides from players. Must not change its argument. */
  redact?(sheet: S): Sheet;
}
