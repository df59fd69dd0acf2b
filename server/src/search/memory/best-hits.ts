export interface Hit {
  id: number;
  rank: number;
  units: number;
}

const byRelevance = (one: Hit, other: Hit): number =>
  one.rank - other.rank || other.units - one.units || one.id - other.id;

/** The first few of a search's hits, which must be offered rank by rank. */
export class BestHits {
  readonly best: Hit[] = [];
  total = 0;

  constructor(private readonly most: number) {}

  /** Turns most hits away before anything is made for them. */
  mayKeep(rank: number, units: number): boolean {
    const last = this.best[this.most - 1];
    return !last || (rank === last.rank && units >= last.units);
  }

  keep(hit: Hit): void {
    const { best, most } = this;
    best.splice(best.findLastIndex((other) => byRelevance(other, hit) < 0) + 1, 0, hit);
    if (best.length > most) best.pop();
  }
}
