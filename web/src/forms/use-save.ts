import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { createCampaignClient, type CampaignClient } from '../api/client';
import type { Reply } from '../api/types';
import { useCampaign } from '../campaign/campaign-context';
import { notifyFailed, notifySaved } from './saved-notification';

export interface SaveOptions<Input, Data> {
  send: (api: CampaignClient, input: Input) => Promise<Reply<Data>>;
  /** The words of the notification, which offers Undo. Without them there is none. */
  saved?: (data: Data) => string;
  /** Runs before the page's data is read again, so it can leave a page whose record is gone. */
  onSaved?: (data: Data) => unknown;
  /** The caller shows a failure itself. Otherwise a notification does. */
  showsError?: boolean;
  idempotencyKey?: string;
}

/** A write to the campaign. After it, everything on screen is read again, since one deed can change many fates. */
export function useSave<Data, Input = void>({
  send,
  saved,
  onSaved,
  showsError,
  idempotencyKey,
}: SaveOptions<Input, Data>): UseMutationResult<Data, Error, Input> {
  const { campaign } = useCampaign();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: async (input) => {
      const headers = { 'Idempotency-Key': idempotencyKey };
      const reply = await send(createCampaignClient(campaign.id, { headers }), input);
      if (saved) notifySaved(campaign.id, saved(reply.data as Data), reply);
      return reply.data as Data;
    },
    onError: showsError ? undefined : notifyFailed,
    onSuccess: async (data) => {
      await onSaved?.(data);
      void queryClient.invalidateQueries();
    },
  });
}
