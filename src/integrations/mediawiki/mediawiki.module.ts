import { Module } from '@nestjs/common';
import { PagesModule } from '../wiki-pages/pages.module.js';
import { MediawikiDumpExporter } from './mediawiki-dump.exporter.js';

@Module({ imports: [PagesModule], providers: [MediawikiDumpExporter] })
export class MediawikiModule {}
