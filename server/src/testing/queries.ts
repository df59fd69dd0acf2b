import { DefaultQueryExecutor } from 'kysely';

/** How many queries an action makes, not counting the start and end of transactions. */
export async function countQueries(action: () => Promise<unknown>): Promise<number> {
  const execute = jest.spyOn(DefaultQueryExecutor.prototype, 'executeQuery');
  try {
    await action();
    return execute.mock.calls.length;
  } finally {
    execute.mockRestore();
  }
}
