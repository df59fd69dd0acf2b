import { displayYuan, paths } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, formatTime, Muted } from '@yaohang/shared/ui';
import { usePageNumber } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { FRESH } from '../api';
import { Inline, MoreLink, RuledList, Spread } from '../layout/blocks';
import { PagedList } from '../layout/PagedList';
import { useUninvoicedOrders } from './api';
import { AskButton } from './AskButton';

export function UninvoicedOrders({ keywords }: { keywords: string | undefined }): ReactNode {
  const query = useUninvoicedOrders({ keywords, page: usePageNumber() }, FRESH);
  const empty = (
    <EmptyState
      title={keywords ? '没有符合条件的订单' : '没有可开票的订单'}
      hint="已发货且尚未申请发票的订单会列在这里。"
    >
      <ButtonLink to={paths.invoices}>查看我的发票</ButtonLink>
    </EmptyState>
  );

  return (
    <PagedList query={query} empty={empty}>
      {(list) => (
        <RuledList aria-label="可开票订单">
          {list.map((order) => (
            <Spread as="li" key={order.id}>
              <Inline>
                <MoreLink to={paths.order(order.id)}>订单 {order.order_sn}</MoreLink>
                <Muted>{formatTime(order.created_at)}</Muted>
              </Inline>
              <Inline>
                <strong>{displayYuan(order.amount)}</strong>
                <AskButton order={order} />
              </Inline>
            </Spread>
          ))}
        </RuledList>
      )}
    </PagedList>
  );
}
