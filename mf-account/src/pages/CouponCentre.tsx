import { COUPON_KIND_LABELS, COUPON_KINDS, paths } from '@yaohang/shared/contract';
import { useSession } from '@yaohang/shared/platform';
import { ButtonLink, Callout, EmptyState } from '@yaohang/shared/ui';
import { Tabs, usePageNumber } from '@yaohang/shared/ui';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH } from '../api';
import { useOffers } from '../coupons/api';
import { CouponGrid } from '../coupons/CouponCard';
import { OfferCard } from '../coupons/OfferCard';
import { TextLink } from '../credentials/TextLink';
import { StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';

export default function CouponCentre(): ReactNode {
  const mayClaim = useSession().user?.is_passed !== false;
  const [query] = useSearchParams();
  const type = COUPON_KINDS.find((each) => each === query.get('type'));
  const offers = useOffers({ type, page: usePageNumber() }, FRESH);
  const tabs = [undefined, ...COUPON_KINDS].map((each) => ({
    label: each ? COUPON_KIND_LABELS[each] : '全部',
    to: { search: each ? `type=${each}` : '' },
    isCurrent: each === type,
  }));
  const empty = (
    <EmptyState title={`暂时没有可领的${type ? COUPON_KIND_LABELS[type] : '券'}`} icon={<Ticket />}>
      <ButtonLink to={paths.coupons}>查看我的优惠券</ButtonLink>
    </EmptyState>
  );

  return (
    <MemberPage section="couponCentre">
      {!mayClaim && (
        <Callout tone="warning">
          资质审核通过后才能领券。<TextLink to={paths.qualifications}>查看资质</TextLink>
        </Callout>
      )}
      <StackedPanel>
        <Tabs label="券的类型" tabs={tabs} />
        <PagedList query={offers} empty={empty}>
          {(list) => (
            <CouponGrid>
              {list.map((offer) => (
                <OfferCard key={offer.id} offer={offer} mayClaim={mayClaim} />
              ))}
            </CouponGrid>
          )}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}
