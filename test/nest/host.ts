// An app that embeds the service, run as a process since much of what is tested is process-wide.
// It has one of each global thing, any of which would spoil the service's replies.
import type { ServerResponse } from 'node:http';
import { ApolloDriver } from '@nestjs/apollo';
import { Body, Controller, Get, Inject, Logger, Module, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Field, GraphQLModule, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import { TypeOrmModule } from '@nestjs/typeorm';
import pg from 'pg';
import { rulesets } from 'quickening';
import { QuickeningModule, QuickeningService, type QuickeningRequest } from 'quickening/nest';
import { map } from 'rxjs';
import sharp from 'sharp';
import { DataSource, EntitySchema } from 'typeorm';

const [platform, dataDir] = process.argv.slice(-2);

@Controller()
class HostController {
  constructor(
    @Inject(QuickeningService) private readonly quickening: QuickeningService,
    @Inject(DataSource) private readonly source: DataSource,
  ) {}

  @Post('echo')
  echo(@Body() body: object) {
    return body;
  }

  @Post('users')
  signUp() {
    return this.quickening.createTenant({ name: 'Ada' });
  }

  @Post('call')
  call(@Body() request: QuickeningRequest) {
    return this.quickening.request(request).catch((error: object) => error);
  }

  @Get('process')
  async describeProcess() {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
    return {
      entities: (this.source.options.entities as EntitySchema[]).map(({ options }) => options.name),
      bigint: pg.types.getTypeParser(pg.types.builtins.INT8)('1'),
      image: (await sharp(Buffer.from(svg)).metadata()).format,
      signalHandlers: process.listenerCount('SIGTERM') + process.listenerCount('SIGINT'),
    };
  }
}

/** Has the name of one of the service's types. */
@ObjectType()
class Character {
  @Field(() => String)
  nickname!: string;

  @Field(() => Character, { nullable: true })
  rival?: Character;
}

@Resolver()
class HostResolver {
  @Query(() => Character)
  mascot() {
    return { nickname: 'Mac' };
  }
}

/** It has no primary key, so a data source that loaded it would fail to start. */
const user = new EntitySchema({ name: 'User', columns: {} });

const options = { path: 'rules/', dataDir, rulesets: [{ ...rulesets.narrative, id: 'table' }] };
const imports =
  platform === 'Express'
    ? [QuickeningModule.forRoot(options)]
    : [
        QuickeningModule.forRootAsync({
          useFactory: () => Promise.resolve({ ...options, basePath: '/outer/rules' }),
        }),
        GraphQLModule.forRoot({
          driver: ApolloDriver,
          autoSchemaFile: true,
          subscriptions: { 'graphql-ws': true },
        }),
      ];

@Module({
  imports: [
    ...imports,
    TypeOrmModule.forRoot({ type: 'postgres', autoLoadEntities: true, manualInitialization: true }),
    TypeOrmModule.forFeature([user]),
  ],
  controllers: [HostController],
  providers: [HostResolver],
})
class HostModule {}

const adapter = platform === 'Express' ? new ExpressAdapter() : new FastifyAdapter();
const app = await NestFactory.create(HostModule, adapter, { bufferLogs: true });
app.useLogger({ log: console.log, warn: console.log, error: console.error });
app.setGlobalPrefix('api');
app.enableCors({ origin: 'https://host.example' });
app.use((_request: unknown, response: ServerResponse, next: () => void) => {
  response.setHeader('X-Host', 'yes');
  next();
});
app.useGlobalGuards({
  canActivate: (context) =>
    context.getType() !== 'http' || 'authorization' in context.switchToHttp().getRequest().headers,
});
app.useGlobalPipes({ transform: (value: object) => ({ ...value, piped: true }) });
app.useGlobalInterceptors({
  intercept: (context, next) =>
    next.handle().pipe(map((data: unknown) => (context.getType() === 'http' ? { data } : data))),
});
app.useGlobalFilters({
  catch: (_error, host) => void adapter.reply(host.switchToHttp().getResponse(), 'Teapot', 418),
});
SwaggerModule.setup('docs', app, SwaggerModule.createDocument(app, new DocumentBuilder().build()));

// Stands for the last request that the server waited for as it closed.
const closeServer = adapter.close.bind(adapter);
adapter.close = async () => {
  await closeServer();
  const { status } = await app.get(QuickeningService).request({ path: '/v1/campaigns' });
  console.log(`The last call got ${status}.`);
};
// The process must then end by itself, which it does only if the service leaves nothing open.
process.once('SIGHUP', () => void app.close());

await app.listen(0, '127.0.0.1');
new Logger('Host').log(`The host is listening on ${await app.getUrl()}\n`);
