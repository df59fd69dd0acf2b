const DEADLINE_MS = 2000;

/** A query's result, or undefined if it fails or is late: whoever watches needs an answer soon. */
export function unlessDown<Result>(query: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), DEADLINE_MS);
    void query.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}
