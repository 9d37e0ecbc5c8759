import type { ComponentProps, ReactNode } from 'react';
import { Link, useNavigate, type NavigateOptions } from 'react-router';
import type { Reference } from '../api/types';
import { SecretIcon } from '../components/secret-icon';
import { useCampaign } from './campaign-context';
import { addressIn, pathOf } from './paths';

/** Returns a function that turns a path within the campaign into an address that keeps the view. */
export function useAddress(): (path: string) => string {
  const scope = useCampaign();
  return (path) => addressIn(scope.campaign.slug, path, scope);
}

/** Returns a function that opens a path within the campaign. */
export function useGoTo(): (path: string, options?: NavigateOptions) => Promise<void> {
  const [address, navigate] = [useAddress(), useNavigate()];
  return async (path, options) => navigate(address(path), options);
}

export type CampaignLinkProps = Omit<ComponentProps<typeof Link>, 'to'> & { to: string };

/** A link to a path within the campaign. */
export function CampaignLink({ to, ...props }: CampaignLinkProps): ReactNode {
  return <Link to={useAddress()(to)} {...props} />;
}

export interface RecordLinkProps {
  type: 'character' | 'place' | 'group' | 'chronicle';
  /** Null if it is unknown or hidden. */
  record: Reference | null | undefined;
  /** What to show if there is no record. */
  fallback?: ReactNode;
}

export function RecordLink({ type, record, fallback = null }: RecordLinkProps): ReactNode {
  if (!record) return fallback;
  const { id, slug, name } = record;
  return (
    <>
      <CampaignLink to={pathOf({ type, id, slug })}>{name}</CampaignLink>
      {/* A whole record has its own mark, where it is shown. */}
      {!('visibility' in record) && <SecretIcon id={id} />}
    </>
  );
}

/** Links to several records, with commas between them. */
export function RecordLinks({
  type,
  records,
}: Pick<RecordLinkProps, 'type'> & { records: readonly Reference[] }): ReactNode {
  return records.map((record, index) => (
    <span key={record.id}>
      {index > 0 && ', '}
      <RecordLink type={type} record={record} />
    </span>
  ));
}
