import type { ReactNode } from 'react';
import { kindOf } from '../json-schema';
import { CharacterControl } from './character-control';
import type { ControlProps } from './control';
import { DotsControl } from './dots-control';
import { GroupControl } from './group-control';
import { ListControl } from './list-control';
import { MapControl } from './map-control';
import {
  ChoiceControl,
  FlagControl,
  NumberControl,
  OtherControl,
  TextControl,
} from './value-controls';

/** Chooses the control for a schema that `toPlainSchema` has simplified. */
export function SchemaControl(props: ControlProps): ReactNode {
  const { schema } = props;
  switch (kindOf(schema)) {
    case 'choice':
      return <ChoiceControl {...props} />;
    case 'flag':
      return <FlagControl {...props} />;
    case 'number':
      return schema['x-dots'] ? <DotsControl {...props} /> : <NumberControl {...props} />;
    case 'text':
      return schema['x-character'] ? <CharacterControl {...props} /> : <TextControl {...props} />;
    case 'list':
      return <ListControl {...props} Member={SchemaControl} />;
    case 'group':
      return <GroupControl {...props} Member={SchemaControl} />;
    case 'map':
      return <MapControl {...props} Member={SchemaControl} />;
    case 'other':
      return <OtherControl {...props} />;
  }
}
