/** A reply that is text instead of JSON, such as a wiki page or an SVG picture. */
export class TextReply {
  constructor(
    readonly text: string,
    readonly mediaType: string,
  ) {}
}
