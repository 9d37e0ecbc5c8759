// PostGraphile as its documentation advises for production.
import { createServer } from 'node:http';
import { postgraphile } from 'postgraphile';

const database = { connectionString: process.env.DATABASE_URL, options: '-c jit=off' };
const server = createServer(
  postgraphile(database, 'peer', {
    dynamicJson: true,
    disableQueryLog: true,
    disableDefaultMutations: true,
  }),
);
server.listen(0, '127.0.0.1', () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
