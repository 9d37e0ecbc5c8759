export interface Privacy {
  readonly isPrivate: boolean;
}

export interface Post extends Privacy {
  /** Unique among all posts and journals. */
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
  /** The id of the target's matching relation, if the two were created together. */
  readonly mirror: number | undefined;
}

export interface Alias extends Privacy {
  readonly id: number | undefined;
  readonly name: string;
}

/** One entity's file in an export, in the same shape for every version of Kanka. */
export interface KankaEntity extends Privacy {
  readonly path: string;
  /** The file's folder: `characters`, `locations`, `journals` and so on. */
  readonly module: string;
  /** Unique among all modules. Relations and mentions refer to this id. */
  readonly id: number;
  /** Unique within the module. `tags` refers to this id. */
  readonly moduleId: number | undefined;
  readonly name: string;
  readonly type: string;
  readonly html: string;
  readonly isDead: boolean;
  readonly date: string;
  /** An entity's id. */
  readonly author: number | undefined;
  /** The `moduleId` of each tag. */
  readonly tags: readonly number[];
  readonly aliases: readonly Alias[];
  readonly relations: readonly Relation[];
  readonly posts: readonly Post[];
  /** The kinds of data that the entity has and that the import leaves out. */
  readonly unsupported: readonly string[];
}
