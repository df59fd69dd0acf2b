-- A year of completed five-line orders by demo1 to demo40, as many as the setting `bench.orders`.
-- The interface would take an hour to place them. `yaohang check` holds them to the same rules.
select setseed(0.42);

create temporary table shelf as
select row_number() over (order by goods_id) as place, goods_id, min(batches.id) as batch_id
from batches join goods on goods.id = goods_id
where code like 'BENCH%' and on_hand > 0
group by goods_id;

create temporary table sales as
select serial, shelf.*, 1 + serial % 3 as number, price
from (
  select serial, 1 + floor(random() * (select count(*) from shelf)) as place
  from generate_series(1, current_setting('bench.orders')::integer) as serial, generate_series(1, 5)
) as drawn
join shelf using (place) join goods on goods.id = goods_id;
analyze sales;

insert into orders (
  order_sn, request_key, company_id, user_id, cart_line_ids, status, address, note,
  goods_amount, shipping_amount, payable, paid_amount,
  created_at, pay_before, paid_at, shipped_at, complete_by, completed_at
)
select 'B' || serial, serial, company_id, users.id, '{}', 'completed',
  '{"recipient": "收货员", "phone": "13800000001", "region": "四川省 成都市 武侯区", "street": "示例路 1 号"}', '',
  amount, 0, amount, amount, at, at, at, at, at, at
from (select serial, sum(price * number) as amount from sales group by serial) as sums
join users on username = 'demo' || (1 + serial % 40),
lateral (
  select now() - interval '365 days' * (1 - serial / current_setting('bench.orders')::float) as at
) as spread
order by serial;

insert into payments (order_id, method, amount, surplus, created_at)
select id, 'alipay', payable, 0, paid_at from orders where order_sn like 'B%';

insert into order_events (order_id, title, text, created_at)
select id, title, '', created_at
from orders, unnest(array['订单已提交', '支付成功', '已发货', '已完成']) as title
where order_sn like 'B%';

create temporary table saved (id integer, order_id integer, goods_id integer, number integer);
with lines as (
  insert into order_lines (
    order_id, goods_id, code, name, dosage_form, specification, manufacturer, holder,
    approval_number, unit, price, ordinary_price, number, amount
  )
  select orders.id, goods_id, code, name, dosage_form, specification, manufacturer, holder,
    approval_number, unit, sales.price, sales.price, number, sales.price * number
  from sales join orders on order_sn = 'B' || serial join goods on goods.id = goods_id
  order by serial
  returning id, order_id, goods_id, number
)
insert into saved select * from lines;
analyze saved;

insert into order_batches (order_line_id, batch_id, number)
select id, batch_id, number from saved join shelf using (goods_id);

insert into stock_ledger (
  batch_id, kind, on_hand_change, reserved_change, on_hand_after, reserved_after,
  order_id, note, actor, created_at
)
select batch_id, 'ship', -saved.number, 0,
  on_hand - sum(saved.number) over (partition by batch_id order by saved.id), 0,
  order_id, '', '', now()
from saved join shelf using (goods_id) join batches on batches.id = batch_id
order by saved.id;

insert into goods_sales (goods_id, units)
select goods_id, sum(number) from sales group by goods_id
on conflict (goods_id) do update set units = excluded.units;
update goods set popularity = units from goods_sales where goods_id = id and units <> 0;

update batches set on_hand = on_hand - units
from shelf join goods_sales using (goods_id)
where batches.id = batch_id;
