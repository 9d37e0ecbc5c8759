/** The part of the DOM's `Element` that the conversion reads. The service has no DOM typings. */
export interface HtmlElement {
  readonly nodeName: string;
  readonly parentElement: HtmlElement | null;
  readonly children: ArrayLike<HtmlElement>;
  getAttribute(name: string): string | null;
  closest(selector: string): HtmlElement | null;
}
