export const catalogueChanges = `
  -- The last transaction to change what a search ranks by. Each process asks for those it has not seen.
  alter table goods add changed_in xid8, alter changed_in set default pg_current_xact_id();
  alter table goods_sales add changed_in xid8;
  create index on goods (changed_in) where changed_in is not null;
  create index on goods_sales (changed_in) where changed_in is not null;

  create function note_change() returns trigger language plpgsql as $$
  begin
    new.changed_in = pg_current_xact_id();
    return new;
  end $$;
  create trigger note_change
    before update of status, search_names, search_makers, search_details, search_codes on goods
    for each row execute function note_change();
  create trigger note_change before update of units on goods_sales
    for each row execute function note_change();
`;
