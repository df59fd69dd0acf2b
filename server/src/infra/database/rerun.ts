import type pg from 'pg';
import { prepareValue } from 'pg/lib/utils';

type RawRow = (string | null)[];
type RowReader = (raw: RawRow) => object;

/** A statement that its connection has prepared and described. */
export interface KnownStatement {
  name: string;
  readRow: RowReader;
}

export interface Outcome {
  command: string;
  rowCount: number;
  rows: object[];
}

/**
 * Compiles an object literal for these columns. The driver adds a row's keys one by one, which
 * leaves a wide row a hash table, slow to make and slow at every read.
 */
export function rowReaderFor(fields: pg.FieldDef[], types: pg.TypeOverrides): RowReader {
  const parsers = fields.map((field) => types.getTypeParser(field.dataTypeID));
  const properties = fields.map(({ name }, index) => {
    return `${JSON.stringify(name)}: raw[${index}] === null ? null : parsers[${index}](raw[${index}])`;
  });
  // oxlint-disable-next-line typescript/no-implied-eval -- The only text in it is quoted.
  const compile = new Function('parsers', `return (raw) => ({ ${properties.join(', ')} })`);
  return (compile as (given: typeof parsers) => RowReader)(parsers);
}

/**
 * One more run of a known statement, in the driver's form for a custom query. Its own would have
 * the columns described again each time, which costs more than reading a few rows.
 */
export class Rerun implements pg.Submittable {
  private readonly values: (string | Buffer | null)[];
  private readonly rows: RawRow[] = [];
  private tag = '';
  private finish: (error?: Error) => void = () => undefined;

  constructor(
    private readonly statement: KnownStatement,
    values: readonly unknown[],
  ) {
    this.values = values.map((value) => prepareValue(value));
  }

  async runOn(client: pg.ClientBase): Promise<Outcome> {
    const error = await new Promise<Error | undefined>((resolve) => {
      this.finish = resolve;
      client.query(this);
    });
    if (error) {
      // Its own stack leads to the socket, and this one to the caller.
      Error.captureStackTrace(error);
      throw error;
    }
    // Such as `INSERT 0 5`.
    const words = this.tag.split(' ');
    const rows = this.rows.map(this.statement.readRow);
    return { command: words[0] ?? '', rowCount: Number(words.at(-1)), rows };
  }

  submit(connection: pg.Connection): void {
    connection.stream.cork();
    connection.bind({ statement: this.statement.name, values: this.values }, true);
    connection.execute(null, true);
    connection.sync();
    connection.stream.uncork();
  }

  handleDataRow({ fields }: { fields: RawRow }): void {
    this.rows.push(fields);
  }

  handleCommandComplete({ text }: { text: string }): void {
    this.tag = text;
  }

  handleError(error: Error): void {
    this.finish(error);
  }

  handleReadyForQuery(): void {
    this.finish();
  }
}
