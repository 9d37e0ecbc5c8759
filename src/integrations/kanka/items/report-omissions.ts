import { quote } from '../../import-export/file-problems.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import { recordTypeOf, type KankaImportContext } from './kanka-import-context.js';

const WITH_ALIASES = ['characters', 'locations'];
const WITH_PLACE = ['locations', 'events', 'journals'];

/** Reports the modules, the parts of entities and the image files that have no home here. */
export function reportOmissions(context: KankaImportContext): void {
  const { entities, file, omissions } = context;
  for (const entity of entities) {
    if (recordTypeOf(entity) || entity.module === 'journals') {
      for (const part of listOmittedParts(context, entity)) omissions.addPartOf(part, entity);
    } else if (entity.module !== 'tags') {
      omissions.add(`the module ${quote(entity.module)}`, quote(entity.name));
    }
  }
  const unused = file.imageCount - new Set([...file.images.values()].map((one) => one.file)).size;
  if (unused > 0) omissions.add('image files', String(unused));
}

function listOmittedParts(context: KankaImportContext, entity: KankaEntity): string[] {
  const { module, image, aliases, locations, reminders } = entity;
  const isCharacter = module === 'characters';
  const hasDate = context.findReminder(entity, isCharacter ? 'death' : 'date') !== undefined;
  const omitted = {
    image: !isCharacter && Boolean(image.galleryId || image.path),
    aliases: !WITH_ALIASES.includes(module) && aliases.length > 0,
    location: locations.length > Number(WITH_PLACE.includes(module)),
    parent: !isCharacter && module !== 'locations' && entity.hasParent,
    'memberships in missing groups':
      isCharacter &&
      entity.memberships.some((one) => !context.findByModuleId(one.module, one.group)),
    'calendar reminders': reminders.length > Number(hasDate),
  };
  return [
    ...entity.unsupported,
    ...Object.entries(omitted).flatMap(([part, has]) => (has ? part : [])),
  ];
}
