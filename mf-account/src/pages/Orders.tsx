import { toForm } from '@yaohang/shared/contract';
import { usePageNumber } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH, useOrders } from '../api';
import { StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';
import { ExportOrders } from '../orders/ExportOrders';
import { NoOrders } from '../orders/NoOrders';
import { readOrderFilter } from '../orders/order-filter';
import { OrderCards } from '../orders/OrderCards';
import { OrderSearch } from '../orders/OrderSearch';
import { StatusTabs } from '../orders/StatusTabs';

export default function Orders(): ReactNode {
  const [query] = useSearchParams();
  const filter = readOrderFilter(query);
  const orders = useOrders({ ...filter, page: usePageNumber() }, FRESH);
  const isFiltered = toForm(filter) !== '';
  const hasOrders = Boolean(orders.data?.total);

  return (
    <MemberPage section="orders" actions={hasOrders && <ExportOrders filter={filter} />}>
      <StackedPanel>
        <OrderSearch filter={filter} />
        <StatusTabs filter={filter} counts={orders.data?.counts} />
        <PagedList query={orders} empty={<NoOrders isFiltered={isFiltered} />}>
          {(list) => <OrderCards orders={list} />}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}
