import { displayYuan, paths, toFen, type StaffOrder } from '@yaohang/shared/contract';
import { ButtonLink } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { FormButton, HistoryLink, useCan, type FormField } from '../../kit';
import { deliveryNoteAddress, ORDERS, shipAddress } from '../addresses';
import { canShip } from '../OrderStatus';
import { PickButton } from '../papers/PickButton';
import { CARRIAGE_FIELDS } from '../shipping/carriage-fields';

const REASON: FormField = {
  name: 'reason',
  label: '原因',
  hint: '客户会看到',
  required: true,
  wide: true,
};

function CancelButton({ order }: { order: StaffOrder }): ReactNode {
  const paid = order.paid_amount;
  const refund = toFen(paid) > 0 ? `已付的 ${displayYuan(paid)} 原路退回。` : '';
  return (
    <FormButton
      place="plain"
      title={`取消订单 ${order.order_sn}`}
      intro={`取消后不能恢复。库存和所用的券随即释放。${refund}`}
      call="POST /api/admin/orders/:id/cancel"
      fields={[REASON]}
      values={{ id: order.id }}
      submitLabel="确认取消订单"
    >
      取消订单
    </FormButton>
  );
}

function CarriageButton({ order }: { order: StaffOrder }): ReactNode {
  return (
    <FormButton
      place="plain"
      title="更正物流信息"
      intro="保存后会通知客户。"
      call="POST /api/admin/orders/:id/carriage"
      fields={CARRIAGE_FIELDS}
      values={order}
    >
      更正物流
    </FormButton>
  );
}

export function OrderActions({ order }: { order: StaffOrder }): ReactNode {
  const can = useCan();
  const isOpen = ['awaiting_approval', 'unpaid', 'paid'].includes(order.status);

  return (
    <>
      {canShip(order) && can('orders.ship') && (
        <>
          <PickButton place="plain" ids={[order.id]}>
            拣货单
          </PickButton>
          <ButtonLink $variant="primary" to={shipAddress(order.id)}>
            发货
          </ButtonLink>
        </>
      )}
      {order.shipped_at && <ButtonLink to={deliveryNoteAddress(order.id)}>随货同行单</ButtonLink>}
      {order.shipped_at && can('orders.ship') && <CarriageButton order={order} />}
      {order.shipped_at && can('returns.read') && (
        <ButtonLink to={`${paths.admin}/returns?order_id=${order.id}`}>退货售后</ButtonLink>
      )}
      {isOpen && can('orders.cancel') && <CancelButton order={order} />}
      <HistoryLink subject="订单" id={order.id} />
      <ButtonLink to={ORDERS}>返回列表</ButtonLink>
    </>
  );
}
