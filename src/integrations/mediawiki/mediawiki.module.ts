import { Module } from '@nestjs/common';
import { PagesModule } from '../wiki-pages/pages.module.js';
import { DumpExporter } from './mediawiki-dump.exporter.js';

@Module({ imports: [PagesModule], providers: [DumpExporter] })
export class MediawikiModule {}
