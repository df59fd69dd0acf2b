import { addressText } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { Facts, FormButton, useCan, type FormField, type RowOf } from '../kit';
import { CARRIAGE_FIELDS } from '../orders/shipping/carriage-fields';

export type Order = RowOf<'GET /api/admin/points-orders'>;

export const contentsOf = ({ lines }: Order): string =>
  lines.map(({ name, number }) => `${name} × ${number}`).join('、');

const REASON: FormField[] = [
  { name: 'reason', label: '原因', required: true, wide: true, hint: '客户会在消息中看到' },
];

export function OrderButtons({ order }: { order: Order }): ReactNode {
  const can = useCan();
  const { id, order_sn, status, points, carrier, tracking_number } = order;
  const isWaiting = status === 'waiting';
  const verb = isWaiting ? '发货' : '更正物流';
  const parcel = (
    <Facts
      facts={[
        ['礼品', contentsOf(order)],
        ['寄往', addressText(order.address)],
      ]}
    />
  );

  return (
    <>
      {status !== 'cancelled' && can('orders.ship') && (
        <FormButton
          key={verb}
          place="row"
          title={`${verb} ${order_sn}`}
          intro={parcel}
          call={`POST /api/admin/points-orders/:id/${isWaiting ? 'ship' : 'carriage'}`}
          fields={CARRIAGE_FIELDS}
          values={{ id, carrier, tracking_number }}
          submitLabel={isWaiting ? '确认发货' : '保存'}
        >
          {verb}
        </FormButton>
      )}
      {isWaiting && can('orders.cancel') && (
        <FormButton
          place="row"
          title={`取消 ${order_sn}`}
          intro={points > 0 ? `${points} 积分将退回客户。` : '这是抽奖奖品，取消后客户得不到补偿。'}
          call="POST /api/admin/points-orders/:id/cancel"
          fields={REASON}
          values={{ id }}
          submitLabel="确认取消"
        >
          取消订单
        </FormButton>
      )}
    </>
  );
}
