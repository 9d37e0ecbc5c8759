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

/** GraphiQL from the package itself. Nest's own loads from a CDN. */
export const playground: ApolloServerPlugin = {
  serverWillStart: () =>
    Promise.resolve({
      renderLandingPage: () => Promise.resolve({ html: render }),
    }),
};

async function render(): Promise<string> {
  // Megabytes of script, which most instances never serve.
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  return renderGraphiQL({ title: 'Quickening', endpoint: '/graphql', defaultQuery: FIRST_QUERY });
}
