/** The reply of a PUT. `ReplyInterceptor` sends `record`, with a 201 if it is new. */
export class PutReply<Reply extends object> {
  constructor(
    readonly record: Reply,
    readonly isNew: boolean,
  ) {}
}
