import { applyDecorators, Controller, Get, Header } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Policy } from '../../core/api/operations/policy.js';
import { STYLESHEET } from './styles/stylesheet.js';
import { SEAL } from './views/parts/seal.js';

function Asset(path: string, mediaType: string): MethodDecorator {
  return applyDecorators(
    Get(path),
    Policy({ allow: 'anyone', unmetered: true }),
    Header('Content-Type', `${mediaType}; charset=utf-8`),
    Header('Cache-Control', 'no-cache'),
  );
}

/** These cost nothing to serve, and the page that says "too many requests" needs them too. */
@Controller('assets')
@ApiExcludeController()
export class AssetsController {
  @Asset('archive.css', 'text/css')
  stylesheet(): string {
    return STYLESHEET;
  }

  @Asset('seal.svg', 'image/svg+xml')
  seal(): string {
    return SEAL.markup;
  }
}
