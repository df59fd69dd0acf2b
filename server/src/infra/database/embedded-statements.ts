import { parse, protocol, type messages, type PGlite, type Results } from '@electric-sql/pglite';

const { serialize } = protocol;

/** Bounds the memory that statements hold. Past it, all are forgotten. */
export const MOST_STATEMENTS = 500;

/** A plan suits the tables' sizes when it was made, and no autovacuum here prompts a new one. */
const RUNS_BETWEEN_PLANS = 5000;

const SCHEMA_COMMANDS = new Set(['ALTER', 'CREATE', 'DROP']);
const UNKNOWN_TYPE = 0;

interface Statement {
  name: string;
  parameterTypes: number[];
}

/**
 * Runs statements, one at a time. `pglite.query` would parse and plan each one
 * anew, in six exchanges with the database. Here a repeated statement takes one.
 */
export class PreparedStatements {
  private readonly byText = new Map<string, Statement>();
  private runs = 0;

  constructor(private readonly pglite: PGlite) {}

  async run(text: string, parameters: unknown[]): Promise<Results | undefined> {
    if (parameters.length === 0) return this.runScript(text);
    if (++this.runs % RUNS_BETWEEN_PLANS === 0) await this.pglite.exec('discard plans');

    const { name, parameterTypes } = this.byText.get(text) ?? (await this.prepare(text));
    const values = parameters.map((value, index) => this.encode(value, parameterTypes[index]));
    const answers = await this.exchange(
      serialize.bind({ statement: name, values }),
      serialize.describe({ type: 'P' }),
      serialize.execute(),
    );
    return parse.parseResults(answers, this.pglite.parsers).at(-1);
  }

  /** Only a text without parameters may hold several statements, as a migration does. */
  private async runScript(text: string): Promise<Results | undefined> {
    const results = await this.pglite.exec(text);
    // A prepared statement fails once the columns of its result have changed.
    if (results.some(({ command }) => SCHEMA_COMMANDS.has(command ?? ''))) await this.forgetAll();
    return results.at(-1);
  }

  private async prepare(text: string): Promise<Statement> {
    if (this.byText.size >= MOST_STATEMENTS) await this.forgetAll();

    const name = `statement_${this.runs}`;
    const answers = await this.exchange(
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const statement = { name, parameterTypes: parse.parseDescribeStatementResults(answers) };
    this.byText.set(text, statement);
    return statement;
  }

  private async forgetAll(): Promise<void> {
    await this.pglite.exec('deallocate all');
    this.byText.clear();
  }

  private encode(value: unknown, type = UNKNOWN_TYPE): string | null {
    if (value === null || value === undefined) return null;
    const toText = this.pglite.serializers[type] as ((value: unknown) => string) | undefined;
    return (toText ?? String)(value);
  }

  /** A folder on disk is written as the statement runs, and leaves nothing to sync afterwards. */
  private exchange(...requests: Uint8Array[]): Promise<messages.BackendMessage[]> {
    const batch = Buffer.concat([...requests, serialize.sync()]);
    return this.pglite.execProtocolStream(batch, { syncToFs: false });
  }
}
