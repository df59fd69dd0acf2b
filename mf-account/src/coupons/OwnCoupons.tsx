import { COUPON_KIND_LABELS, COUPON_SHELVES, COUPON_STATE_LABELS } from '@yaohang/shared/contract';
import { paths, type CouponKind, type OwnCoupon } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, formatTime, Muted } from '@yaohang/shared/ui';
import { Tabs, usePageNumber } from '@yaohang/shared/ui';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH } from '../api';
import { MoreLink, StackedPanel } from '../layout/blocks';
import { PagedList } from '../layout/PagedList';
import { useOwnCoupons } from './api';
import { CouponCard, CouponGrid, CoveredGoodsLink } from './CouponCard';

const RULES: Record<CouponKind, string> = {
  coupon: '每个订单可用一张优惠券，核对订单时会自动选上最省钱的一张。',
  voucher: '每个订单可用一张现金券，可与优惠券同用，不找零。',
};

function Standing({ coupon }: { coupon: OwnCoupon }): ReactNode {
  const { state, expires_at, order_id, order_sn } = coupon;
  if (order_id) return <MoreLink to={paths.order(order_id)}>用于订单 {order_sn}</MoreLink>;
  if (state === 'revoked') return <Muted>已被商城收回</Muted>;
  if (state === 'expired') return <Muted>已于 {formatTime(expires_at)} 过期</Muted>;
  return (
    <>
      <Muted>{formatTime(expires_at)} 前有效</Muted>
      <CoveredGoodsLink coupon={coupon} />
    </>
  );
}

export function OwnCoupons({ kind }: { kind: CouponKind }): ReactNode {
  const [query] = useSearchParams();
  const status = COUPON_SHELVES.find((each) => each === query.get('status')) ?? 'unused';
  const coupons = useOwnCoupons({ type: kind, status, page: usePageNumber() }, FRESH);
  const tabs = COUPON_SHELVES.map((each) => ({
    label: COUPON_STATE_LABELS[each],
    to: { search: each === 'unused' ? '' : `status=${each}` },
    isCurrent: each === status,
    count: coupons.data?.counts[each],
  }));
  const empty = (
    <EmptyState
      title={`没有${COUPON_STATE_LABELS[status]}的${COUPON_KIND_LABELS[kind]}`}
      icon={<Ticket />}
    >
      <ButtonLink to={paths.couponCentre}>去领券中心</ButtonLink>
    </EmptyState>
  );

  return (
    <StackedPanel>
      <Tabs label="券的状态" tabs={tabs} />
      <Muted>{RULES[kind]}订单取消或全部退货后，券会退回，到期时间不变。</Muted>
      <PagedList query={coupons} empty={empty}>
        {(list) => (
          <CouponGrid>
            {list.map((coupon) => (
              <CouponCard key={coupon.id} coupon={coupon} isFaded={coupon.state !== 'unused'}>
                <Standing coupon={coupon} />
              </CouponCard>
            ))}
          </CouponGrid>
        )}
      </PagedList>
    </StackedPanel>
  );
}
