import { read, serviceApi } from '../../api/client';
import { holderOf } from '../../app/identity';
import { restartAt } from '../../app/session';
import { eraseOthersDrafts } from '../../forms/use-draft-form';
import { destinationOf, type Credential } from './arrival';

/** Puts a key in the browser's cookie, and starts the app afresh with it. */
export async function signIn(credential: Credential, from?: string): Promise<void> {
  const identity = await read(serviceApi.POST('/v1/session', { body: credential }));
  eraseOthersDrafts(holderOf(identity));
  restartAt(destinationOf(identity, from));
}
