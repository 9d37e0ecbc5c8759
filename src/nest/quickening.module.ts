import { Module } from '@nestjs/common';
import { HostedApp } from './hosted-app.js';
import { HostRouter } from './host-router.js';
import { ConfigurableModuleClass } from './quickening.module-definition.js';
import { QuickeningService } from './quickening.service.js';

/**
 * Serves Quickening at a path of the app that imports it, the host. The service is a Nest app of
 * its own, so that neither side's global guards, pipes, filters or parsers reach the other.
 */
@Module({ providers: [HostedApp, HostRouter, QuickeningService], exports: [QuickeningService] })
export class QuickeningModule extends ConfigurableModuleClass {}
