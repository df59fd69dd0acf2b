import type { StoreOrder } from '@yaohang/shared/contract';
import { Button, EmptyState, formatTime, Muted, OrderLines, OrderSums } from '@yaohang/shared/ui';
import { space, usePageNumber } from '@yaohang/shared/ui';
import { ClipboardCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { FRESH } from '../api';
import { Inline, RuledList, Spread } from '../layout/blocks';
import { PagedList } from '../layout/PagedList';
import { LineBatches } from '../order-detail/LineBatches';
import { useWaitingOrders } from './api';
import { ApproveButton, RejectButton } from './DecisionButtons';

const FIRST_LINES = 5;

function WaitingOrder({ order }: { order: StoreOrder }): ReactNode {
  const [isUnfolded, setIsUnfolded] = useState(false);
  const folded = order.lines.length - FIRST_LINES;

  return (
    <Item aria-label={`订单 ${order.order_sn}`}>
      <Spread>
        <div>
          <p>
            <strong>{order.store}</strong> 订单 {order.order_sn}
          </p>
          <Muted>
            {formatTime(order.created_at)} 提交，{formatTime(order.pay_before)} 前未审批将自动取消
          </Muted>
        </div>
        <Inline>
          <RejectButton order={order} />
          <ApproveButton order={order} />
        </Inline>
      </Spread>
      {order.note && <p>订单备注：{order.note}</p>}
      <OrderLines
        lines={isUnfolded ? order.lines : order.lines.slice(0, FIRST_LINES)}
        detailTitle="批号与效期"
        detailOf={(line) => <LineBatches line={line} traces={[]} />}
      />
      {folded > 0 && (
        <Button aria-expanded={isUnfolded} onClick={() => setIsUnfolded(!isUnfolded)}>
          {isUnfolded ? '收起' : `展开其余 ${folded} 种`}
        </Button>
      )}
      <OrderSums
        goodsAmount={order.goods_amount}
        savings={order.savings}
        shipping={order.shipping_amount}
        payable={order.payable}
        payableLabel="应付金额"
      />
    </Item>
  );
}

export function WaitingOrders(): ReactNode {
  const query = useWaitingOrders({ page: usePageNumber() }, FRESH);
  const empty = (
    <EmptyState
      title="没有待审批的订单"
      hint="在门店的“审批设置”中填写额度后，超过额度的订单会出现在这里。"
      icon={<ClipboardCheck />}
    />
  );

  return (
    <PagedList query={query} empty={empty}>
      {(list) => (
        <RuledList>
          {list.map((order) => (
            <WaitingOrder key={order.id} order={order} />
          ))}
        </RuledList>
      )}
    </PagedList>
  );
}

const Item = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${space.md};
`;
