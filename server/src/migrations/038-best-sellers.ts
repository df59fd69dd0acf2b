export const bestSellers = `
  -- Every product has a row, so that this index alone orders any list by sales.
  insert into goods_sales (goods_id, units) select id, 0 from goods on conflict do nothing;
  create index on goods_sales (units desc, goods_id);

  create function open_sales() returns trigger language plpgsql as $$
  begin
    insert into goods_sales (goods_id, units) select id, 0 from added;
    return null;
  end $$;
  create trigger open_sales after insert on goods
    referencing new table as added for each statement execute function open_sales();

  -- A search ranks its hits by this copy of the units sold, with no second look-up for each. It has
  -- no index and its page has room, so a sale rewrites no entry of the search index.
  alter table goods add popularity bigint not null default 0, set (fillfactor = 85);
  update goods set popularity = units from goods_sales where goods_id = id and units <> 0;

  -- These count the catalogue and its facets without reading it.
  create index on goods (category_id) where status = 'listed';
  create index on goods (manufacturer) where status = 'listed';
  create index on goods (dosage_form) where status = 'listed';
  create index on goods (id) include (price, scope) where status = 'listed';

  -- Recommendations begin with these, however few they are.
  create index on goods (id) where is_preferred or is_new;

  -- The order check offers the company's last invoice details.
  create index on orders (company_id, id) where invoice is not null;
`;
