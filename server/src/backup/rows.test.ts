import fc from 'fast-check';
import { sql } from 'kysely';
import { readTables } from './catalogue';
import { withoutGuards } from './guards';
import { dumpRows, loadRows } from './rows';
import { readSequences, setSequences } from './sequences';
import { inSession } from './session';
import { contentsOf } from './testing/contents';
import { useBlankSite } from './testing/places';

// Where `createPlace` gives PostgreSQL, the rows cross from one kind of database to the other.
const first = useBlankSite();
const second = useBlankSite({ isEmbedded: true });

/** What a later migration might make. */
const SCHEMA = sql`
  create table hens (id bigint primary key generated always as identity, egg integer not null);
  create table eggs (id serial primary key, hen bigint references hens, twin integer references eggs);
  alter table hens add foreign key (egg) references eggs;
  create unique index on eggs (twin);
  create sequence unused start 7;
  create table "Odd ""values""" (
    line text, bytes bytea, document jsonb, words text[], grid integer[], moment timestamptz,
    day date, span interval, big bigint, exact numeric, ratio float8, is_set boolean,
    twin integer references eggs (twin),
    length integer generated always as (length(line)) stored
  );
  create function refuse() returns trigger language plpgsql as 'begin raise exception ''no''; end';
`;

const LATER_RULES = sql`
  create trigger closed before insert on hens execute function refuse();
  alter table eggs add check (id < 0) not valid
`;

const ROWS = sql.raw(String.raw`
  insert into eggs (twin) select 2501 - n from generate_series(1, 2500) n;
  insert into hens (egg) values (2500);
  update eggs set hen = 1;
  alter sequence hens_id_seq restart 9007199254740993;
  insert into hens (egg) values (1);
  insert into "Odd ""values""" values
    ('', '\x00ff5c0a', '{"n": 12345678901234567890.1230}', '{"a,b",NULL,"NULL","\"",""}',
      '[0:1][1:2]={{1,2},{3,NULL}}', '2027-03-04 10:00:00.123456+08', '2027-03-04',
      '-1 day 00:00:00.000001', 9223372036854775807, 0.10, 0.1::float8 + 0.2, false, 1),
    ('null', '', 'null', '{}', '{}', 'infinity', '0044-03-15 BC', '0', -1, 'NaN', '-0', true, 2);
  insert into "Odd ""values""" default values
`);

const TEXTS = [
  '\r\n\t\\N\\u0000 \u2028\ufeff"\'𠮷💊\u0001 ',
  ...fc.sample(fc.string({ unit: 'binary' }), { seed: 1, numRuns: 200 }),
].map((text) => text.replaceAll('\0', ''));

async function copy(from, to) {
  await SCHEMA.execute(to);
  await LATER_RULES.execute(to);
  await inSession(from, 'isolation level repeatable read, read only', (source) =>
    inSession(to, 'read write', (target) =>
      withoutGuards(target, async () => {
        for (const table of await readTables(source)) {
          const order = table.columns.map(({ name }) => name);
          for await (const lines of dumpRows(source, table)) {
            expect(lines.join('')).not.toContain('\n');
            await loadRows(target, table, order, lines);
          }
        }
        await setSequences(target, await readSequences(source));
      }),
    ),
  );
}

test('any value, key and sequence comes through exactly, there and back', async () => {
  await SCHEMA.execute(first.db);
  await ROWS.execute(first.db);
  await sql`insert into "Odd ""values""" (line) select unnest(${TEXTS}::text[])`.execute(first.db);
  await LATER_RULES.execute(first.db);
  const original = await contentsOf(first.db);

  await sql`set datestyle = 'SQL, DMY'; set extra_float_digits = -3`.execute(second.db);
  await copy(first.db, second.db);
  await first.empty();
  await copy(second.db, first.db);

  expect(original['rows of eggs']).toHaveLength(2500);
  expect(await contentsOf(first.db)).toEqual(original);
});

test('rows that break a foreign key are refused', async () => {
  await SCHEMA.execute(first.db);
  const loading = inSession(first.db, 'read write', (session) =>
    withoutGuards(session, () => sql`insert into hens (egg) values (9)`.execute(session)),
  );
  await expect(loading).rejects.toThrow('hens_egg_fkey');
});
