import { BEGINNING, END, type Point } from '../../dates/point.js';
import { beginningOf, charactersIn, type PlacedDeed } from '../deed.js';
import { emptySelection, type DeedSource } from '../timeline-source.js';

/** Collects which stored deeds can be a deed's neighbours, and requests none of them twice. */
export class NeighbourLoader {
  private selection = emptySelection();
  private readonly requested = new Set<string>();
  private readonly floors = new Map<string, Point>();

  /** Nothing is stored about `unstored` deeds, nor about a character whose birth is one. */
  constructor(
    private readonly source: DeedSource,
    private readonly unstored: ReadonlySet<string>,
  ) {}

  wantDeed(id: string): void {
    if (this.isNew('deed', id)) this.selection.ids.push(id);
  }

  /** A deed whose `latest` is below `floor` is too early to matter, and is left out. */
  wantEarlier(deed: PlacedDeed, floor: Point): void {
    if (deed.after) this.wantDeed(deed.after);
    for (const character of deed.dies) this.wantLife(character, floor);
    if (deed.facts.kind !== 'prize') return;
    this.wantGame();
    if (this.lowers('deaths', floor)) this.selection.deathsFrom = floor;
  }

  wantLater(deed: PlacedDeed): void {
    if (this.isNew('followers', deed.id)) this.selection.followersOf.push(deed.id);
    const beginning = beginningOf(deed);
    if (beginning) this.wantLife(beginning, BEGINNING);
    if (deed.dies.length > 0 || deed.facts.kind === 'gathering') this.wantGame();
  }

  wantEnds(character: string): void {
    const isWhole = this.floors.get(character) === BEGINNING;
    if (!isWhole && this.isNew('ends', character)) this.selection.endsOf.push(character);
  }

  wantLandmarks(deed: PlacedDeed): void {
    for (const character of charactersIn(deed)) {
      if (this.isNew('landmarks', character)) this.selection.landmarksOf.push(character);
    }
  }

  async fetch(): Promise<PlacedDeed[]> {
    const { selection } = this;
    const { ids, followersOf, landmarksOf, endsOf, lives, deathsFrom, game } = selection;
    const lists = [ids, followersOf, landmarksOf, endsOf, lives];
    if (!game && deathsFrom === null && lists.every(({ length }) => length === 0)) return [];
    this.selection = emptySelection();
    return this.source.load(selection);
  }

  private wantLife(character: string, floor: Point): void {
    if (this.unstored.has(character)) return;
    if (this.lowers(character, floor)) this.selection.lives.push({ character, floor });
  }

  private wantGame(): void {
    if (this.isNew('game')) this.selection.game = true;
  }

  private isNew(kind: string, id = ''): boolean {
    if (this.unstored.has(id)) return false;
    const request = `${kind} ${id}`;
    return !this.requested.has(request) && Boolean(this.requested.add(request));
  }

  private lowers(request: string, floor: Point): boolean {
    return floor < (this.floors.get(request) ?? END) && Boolean(this.floors.set(request, floor));
  }
}
