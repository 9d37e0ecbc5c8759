import { Module } from '@nestjs/common';
import { PagesModule } from '../wiki-pages/pages.module.js';
import { DumpExporter } from './dump.exporter.js';

@Module({ imports: [PagesModule], providers: [DumpExporter] })
export class MediawikiModule {}
