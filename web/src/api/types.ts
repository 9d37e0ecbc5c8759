import type { components, paths } from './schema';

export type Schemas = components['schemas'];
export type Reference = Schemas['Reference'];
export type StoryDate = Schemas['StoryDate'];
export type Visibility = Schemas['Place']['visibility'];

type PathParameters<Path> = keyof Path extends 'campaign'
  ? { path?: never }
  : { path: Omit<Path, 'campaign'> };

type WithoutCampaign<Operation> = Operation extends { parameters: { path: infer Path } }
  ? Omit<Operation, 'parameters'> & {
      parameters: Omit<Operation['parameters'], 'path'> & PathParameters<Path>;
    }
  : Operation;

/** A campaign's routes, relative to the campaign: `/places`, or the empty path for the campaign itself. */
export type CampaignPaths = {
  [Path in keyof paths as Path extends `/v1/campaigns/{campaign}${infer Rest}` ? Rest : never]: {
    [Method in keyof paths[Path]]: WithoutCampaign<paths[Path][Method]>;
  };
};

/** What a call of the client resolves to. A refusal is thrown, so `data` is there if the route has a body. */
export interface Reply<Data> {
  data?: Data;
  response: Response;
}

export interface List<Item> {
  items: Item[];
  nextCursor: string | null;
  total: number;
}
