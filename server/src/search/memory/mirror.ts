import { gathered, type Db, type Some } from '../../infra';
import { changesSince, currentSnapshot, goodsAfter, type Snapshot } from './changes';
import { WordIndex } from './word-index';

/** A `WordIndex` that follows the database. While it loads, searches go to the database alone. */
class Mirror {
  private copy: { index: WordIndex; snapshot: Snapshot } | undefined;
  private loading: Promise<void> | undefined;
  private isClosed = false;

  constructor(
    private readonly db: Db,
    private readonly onFault: (error: unknown) => void,
  ) {}

  load(): Promise<void> {
    this.copy = undefined;
    this.loading ??= this.readAll()
      .catch(this.onFault)
      .finally(() => (this.loading = undefined));
    return this.loading;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.loading;
  }

  /** One call at a time, so that an older row never replaces a newer one. */
  async catchUp(): Promise<WordIndex | undefined> {
    const { copy } = this;
    const changes = copy && (await changesSince(this.db, copy.snapshot));
    if (!copy || !changes) {
      void this.load();
      return undefined;
    }
    for (const goods of changes.goods) copy.index.put(goods);
    copy.snapshot = changes.snapshot;
    return copy.index;
  }

  /** What changes meanwhile is newer than the snapshot, so the first catch-up reads it again. */
  private async readAll(): Promise<void> {
    const snapshot = await currentSnapshot(this.db);
    const index = new WordIndex();
    let lastId: number | undefined = 0;
    while (lastId !== undefined && !this.isClosed) {
      const page = await goodsAfter(this.db, lastId);
      for (const goods of page) index.put(goods);
      lastId = page.at(-1)?.id;
    }
    if (!this.isClosed) this.copy = { index, snapshot };
  }
}

const mirrors = new WeakMap<Db, Mirror>();

/** Has this process rank one-word searches in memory, until `close` is called. */
export function mirrorCatalogue(
  db: Db,
  onFault: (error: unknown) => void,
): { loaded: Promise<void>; close(): Promise<void> } {
  const mirror = new Mirror(db, onFault);
  mirrors.set(db, mirror);
  return {
    loaded: mirror.load(),
    close() {
      mirrors.delete(db);
      return mirror.close();
    },
  };
}

const caughtUp = gathered((_db, [mirror]: Some<Mirror>) => mirror.catchUp());

/** With everything that was committed before this call, if the process has it at hand. */
export async function currentWordIndex(db: Db): Promise<WordIndex | undefined> {
  const mirror = mirrors.get(db);
  return mirror && caughtUp(db, mirror);
}
