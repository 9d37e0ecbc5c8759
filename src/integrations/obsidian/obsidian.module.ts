import { Module } from '@nestjs/common';
import { PagesModule } from '../wiki-pages/pages.module.js';
import { VaultExporter } from './vault.exporter.js';

@Module({ imports: [PagesModule], providers: [VaultExporter] })
export class ObsidianModule {}
