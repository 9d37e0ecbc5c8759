import type { ApolloServerPlugin } from '@apollo/server';

const FIRST_QUERY = `# To use a key, put this under Headers:
# {"Authorization": "Bearer <key>"}
{
  campaigns {
    nodes {
      slug
      name
      ruleset
    }
  }
}
`;

/** Serves GraphiQL from an installed package. Nest's own playground loads from a CDN. */
export const graphiqlPlugin: ApolloServerPlugin = {
  serverWillStart: () =>
    Promise.resolve({ renderLandingPage: () => Promise.resolve({ html: render }) }),
};

async function render(): Promise<string> {
  // Imported lazily: it is megabytes of script, which most instances never serve.
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  return renderGraphiQL({ title: 'Quickening', endpoint: '/graphql', defaultQuery: FIRST_QUERY });
}
