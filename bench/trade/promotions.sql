-- Puts the generated goods on offer. The demo's order discount and coupons apply as well.
create temporary table own as select id, price from goods where code like 'BENCH%';

-- Half of them join one of the demo's five activities.
insert into activity_goods (activity_id, goods_id)
select activities.id, own.id from own join activities on activities.id = own.id % 10;

insert into ladder_prices (goods_id, number, price)
select id, number, price * percent / 100
from own, (values (5, 97), (20, 94)) as tiers (number, percent)
where id % 3 = 0;

insert into contract_prices (company_id, goods_id, price)
select company_id, own.id, price * 95 / 100
from own join users on username = 'demo' || (own.id % 41);
