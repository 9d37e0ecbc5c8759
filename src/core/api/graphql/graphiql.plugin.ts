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
export function createGraphiqlPlugin(basePath: string): ApolloServerPlugin {
  const html = (): Promise<string> => render(`${basePath}/graphql`);
  return {
    serverWillStart: () => Promise.resolve({ renderLandingPage: () => Promise.resolve({ html }) }),
  };
}

async function render(endpoint: string): Promise<string> {
  // Imported lazily: it is megabytes of script, which most instances never serve.
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  return renderGraphiQL({ title: 'Quickening', endpoint, defaultQuery: FIRST_QUERY });
}
