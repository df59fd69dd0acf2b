import type { User } from '@yaohang/shared/contract';
import type { Progress, ReadList, Review } from './review';

/** Keeps a review in this tab. The list is large, so it is written once, apart from the decisions. */
export interface ReviewStorage {
  read: () => Review | undefined;
  /** Replaces any earlier review. False if the tab's storage cannot hold this one. */
  start: (review: Review) => boolean;
  update: (progress: Progress) => void;
}

function read(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** Removes the old value first, so that a failure never leaves it to be taken for the new one. */
function write(key: string, value: object): boolean {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Raise it when a review changes shape, so that an open tab does not misread an older one. */
const FORMAT = 2;

/** A head office's user has one for each store that it acts for. */
export function reviewStorageOf({ username, company }: User): ReviewStorage {
  const listKey = `purchase-list/${FORMAT}/${username}/${company}`;
  const progressKey = `${listKey}/progress`;
  const writeProgress = ({ requestKey, decisions }: Progress): boolean =>
    write(progressKey, { requestKey, decisions });

  return {
    read() {
      const list = read(listKey) as ReadList | null;
      const progress = read(progressKey) as Progress | null;
      return list && progress ? { list, ...progress } : undefined;
    },
    start: (review) => write(listKey, review.list) && writeProgress(review),
    update: writeProgress,
  };
}
