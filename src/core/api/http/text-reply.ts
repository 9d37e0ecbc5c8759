/** A reply that is text to show, such as a page or a picture, and not JSON. */
export class TextReply {
  constructor(
    readonly text: string,
    readonly mediaType: string,
  ) {}
}
