/** A reply that is an image to show. It is loaded only if the client does not have it already. */
export class ImageReply {
  constructor(
    readonly etag: string,
    readonly load: () => Promise<{ mediaType: string; bytes: Buffer }>,
  ) {}
}
