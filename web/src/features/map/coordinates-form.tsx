import type { ReactNode } from 'react';
import { EditForm } from '../../forms/save-form';
import { CoordinateFields } from '../places/coordinate-fields';

export default function CoordinatesForm({ id }: { id: string }): ReactNode {
  const params = { path: { place: id } };
  return (
    <EditForm
      id={`coordinates ${id}`}
      load={(api) => api.GET('/places/{place}', { params })}
      toValues={({ latitude, longitude }) => ({ latitude, longitude })}
      send={(api, { values }) => api.PATCH('/places/{place}', { params, body: values })}
      saved={({ name }) => `${name} is saved.`}
    >
      <p>Give them in degrees. Paris is at 48.86 and 2.35, and Lima at -12.05 and -77.04.</p>
      <CoordinateFields />
    </EditForm>
  );
}
