import { sql, type Compilable, type CompiledQuery, type RawBuilder } from 'kysely';
import type { Db } from './types';

/** In SQL: a value, or an expression that stands for one. */
export type Operand<Value> = Value | RawBuilder<Value>;

export type Slots<Values> = { [Name in keyof Values]: RawBuilder<Values[Name]> };

class Slot {
  constructor(readonly name: string) {}
}

const slots = new Proxy({}, { get: (_target, name: string) => sql.val(new Slot(name)) });

/**
 * For the queries of every request, which take longer to build than to run. `build` is called once,
 * with a slot for each value, and its text serves every later call.
 */
export function compileOnce<Values extends object, Row>(
  build: (db: Db, slots: Slots<Values>) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  let compiled: CompiledQuery<Row> | undefined;

  return async (db, values) => {
    compiled ??= build(db, slots as Slots<Values>).compile();
    const parameters = compiled.parameters.map((each) =>
      each instanceof Slot ? values[each.name as keyof Values] : each,
    );
    return (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
  };
}
