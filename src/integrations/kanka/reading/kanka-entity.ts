/** Something that Kanka shows to everyone, or keeps from some. */
export interface Privacy {
  readonly isPrivate: boolean;
}

export interface Post extends Privacy {
  /** Tells it from every other post and journal. */
  readonly key: string;
  readonly id: number | undefined;
  readonly name: string;
  readonly html: string;
}

export interface Relation extends Privacy {
  readonly label: string;
  /** An entity's id. */
  readonly target: number;
  readonly id: number | undefined;
  /** The relation on the target's side, if the two were made together. */
  readonly mirror: number | undefined;
}

export interface Alias extends Privacy {
  readonly id: number | undefined;
  readonly name: string;
}

/** One file of an export, whichever version of Kanka wrote it. */
export interface KankaEntity extends Privacy {
  readonly path: string;
  /** Its folder: `characters`, `locations`, `journals` and so on. */
  readonly module: string;
  /** Unique among all modules. Relations and mentions use it. */
  readonly id: number;
  /** Unique within its module. Tags are referred to by it. */
  readonly moduleId: number | undefined;
  readonly name: string;
  readonly type: string;
  readonly html: string;
  readonly isDead: boolean;
  readonly date: string;
  /** An entity's id. */
  readonly author: number | undefined;
  /** Module ids. */
  readonly tags: readonly number[];
  readonly aliases: readonly Alias[];
  readonly relations: readonly Relation[];
  readonly posts: readonly Post[];
  /** The sorts of thing that it has and that find no place here. */
  readonly unsupported: readonly string[];
}
