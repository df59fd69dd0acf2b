import { paths, POINTS_ORDER_STATUS_LABELS, POINTS_ORDER_STATUSES } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, Tabs, usePageNumber } from '@yaohang/shared/ui';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH } from '../api';
import { RuledList, StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';
import { usePointsOrders } from '../points/api';
import { PointsOrderItem } from '../points/PointsOrderItem';

export default function PointsOrders(): ReactNode {
  const [query] = useSearchParams();
  const status = POINTS_ORDER_STATUSES.find((each) => each === query.get('status'));
  const orders = usePointsOrders({ status, page: usePageNumber() }, FRESH);
  const tabs = [undefined, ...POINTS_ORDER_STATUSES].map((each) => ({
    label: each ? POINTS_ORDER_STATUS_LABELS[each] : '全部',
    to: { search: each ? `status=${each}` : '' },
    isCurrent: each === status,
  }));
  const empty = (
    <EmptyState
      title={status ? `没有${POINTS_ORDER_STATUS_LABELS[status]}的积分订单` : '还没有积分订单'}
      hint="用积分兑换的礼品会列在这里。"
      icon={<Gift />}
    >
      <ButtonLink to={paths.pointsMall}>去积分商城</ButtonLink>
    </EmptyState>
  );

  return (
    <MemberPage section="pointsOrders">
      <StackedPanel>
        <Tabs label="订单状态" tabs={tabs} />
        <PagedList query={orders} empty={empty}>
          {(list) => (
            <RuledList aria-label="积分订单">
              {list.map((order) => (
                <PointsOrderItem key={order.id} order={order} />
              ))}
            </RuledList>
          )}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}
