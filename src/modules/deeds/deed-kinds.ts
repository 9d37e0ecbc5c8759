import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { ActionsModule } from '../actions/actions.module.js';
import { AdjustmentsModule } from '../adjustments/adjustments.module.js';
import { BeheadingsModule } from '../beheadings/beheadings.module.js';
import { DeathsModule } from '../deaths/deaths.module.js';
import { FirstDeathsModule } from '../first-deaths/first-deaths.module.js';
import { GameModule } from '../game/game.module.js';
import type { DeedKind } from './deed-kind.js';
import type { DeedKindName } from './dto/deed.dto.js';

/** The modules that declare kinds of deed. A new kind's module is added here, and nowhere else. */
export const DEED_MODULES = [
  FirstDeathsModule,
  BeheadingsModule,
  DeathsModule,
  ActionsModule,
  AdjustmentsModule,
  GameModule,
];

export const DEED_KINDS = new DeedKindRegistry(
  DEED_MODULES.flatMap(({ deedKinds }): DeedKind[] => deedKinds),
);

export const DEED_KIND_NAMES = DEED_KINDS.all.map(({ name }) => name as DeedKindName);
