/** The contents of an export's files, by path. */
export type Files = Record<string, string | Buffer>;

/** Builds a file as Kanka 3 exports it. Its module id may equal another file's entity id. */
export function file(
  module: string,
  id: number,
  name: string,
  entity: object = {},
  own: object = {},
) {
  const json = { id: id + 1, name, is_private: 0, ...own, entity: { id, name, ...entity } };
  return { [`${module}/x_${id}.json`]: JSON.stringify(json) };
}

export const character = (id: number, name: string, entity?: object, own?: object) =>
  file('characters', id, name, entity, own);

export const relation = (relation: string, target_id: number, more = {}) => ({
  relation,
  target_id,
  visibility_id: 1,
  ...more,
});

export const post = (id: number, name: string, entry: string, visibility_id = 1) => ({
  id,
  name,
  entry,
  visibility_id,
});

export const exported = (...files: Files[]) =>
  Object.assign({ 'info.json': '{}', 'campaign.json': '{}' }, ...files) as Files;
