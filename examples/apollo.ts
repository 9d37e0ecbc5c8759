import { parseArgs } from 'node:util';
import { ApolloClient, gql, HttpLink, InMemoryCache, type TypedDocumentNode } from '@apollo/client';

const { values } = parseArgs({
  options: {
    url: { type: 'string', default: process.env.QUICKENING_URL ?? 'http://127.0.0.1:3000' },
  },
});
const key = process.env.QUICKENING_KEY;

const client = new ApolloClient({
  link: new HttpLink({
    uri: `${values.url}/graphql`,
    headers: key ? { Authorization: `Bearer ${key}` } : {},
  }),
  // By default the cache goes by `id`, under which Connor in 1600 would overwrite Connor today.
  cache: new InMemoryCache({
    dataIdFromObject: ({ cacheKey }) => (typeof cacheKey === 'string' ? cacheKey : false),
  }),
});

interface Character {
  name: string;
  heads: number;
}

const CONNOR: TypedDocumentNode<{ character: Character | null }, { asOf?: string }> = gql`
  query Connor($asOf: String) {
    character(campaign: "demo", id: "connor", asOf: $asOf) {
      cacheKey
      id
      name
      heads
    }
  }
`;

const WHAT_IF: TypedDocumentNode<{ amendBeheading: { victor: Character } | null }, { id: string }> =
  gql`
    mutation WhatIf($id: String!) {
      amendBeheading(campaign: "demo", id: $id, input: { victor: "connor" }, dryRun: true) {
        victor {
          cacheKey
          id
          name
          heads
        }
      }
    }
  `;

const DEATH: TypedDocumentNode<{ character: { death: { id: string } | null } | null }> = gql`
  query Death {
    character(campaign: "demo", id: "vazilek") {
      death {
        id
      }
    }
  }
`;

function print(when: string, character: Character | null | undefined): void {
  console.log(`${when}: ${character?.name} has taken ${character?.heads} heads`);
}

try {
  await client.query({ query: CONNOR });
  await client.query({ query: CONNOR, variables: { asOf: '1600' } });

  // A dry run is a write, and so needs a Storyteller's key.
  const death = key && (await client.query({ query: DEATH })).data?.character?.death;
  if (death) {
    const { data } = await client.mutate({ mutation: WHAT_IF, variables: { id: death.id } });
    print('Had he killed Vazilek', data?.amendBeheading?.victor);
  }

  // These come from the cache alone.
  print('In 1600', client.readQuery({ query: CONNOR, variables: { asOf: '1600' } })?.character);
  print('Today', client.readQuery({ query: CONNOR })?.character);
} catch (error) {
  console.error(`The demo could not be read from ${values.url}: ${(error as Error).message}`);
  process.exitCode = 1;
}
