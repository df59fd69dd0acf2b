import { paths } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, usePageNumber } from '@yaohang/shared/ui';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { FRESH } from '../api';
import { useArrivalNotices } from '../arrivals/api';
import { NoticeItem } from '../arrivals/NoticeItem';
import { RuledList, StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';

const NO_NOTICES = (
  <EmptyState
    title="还没有登记到货通知"
    hint="商品缺货时，在商品详情或购物车点击“到货通知”，到货后会收到站内消息。"
    icon={<Bell />}
  >
    <ButtonLink $variant="primary" to={paths.list()}>
      去采购
    </ButtonLink>
  </EmptyState>
);

export default function ArrivalNotices(): ReactNode {
  const query = useArrivalNotices({ page: usePageNumber() }, FRESH);
  return (
    <MemberPage section="arrivalNotices">
      <StackedPanel>
        <PagedList query={query} empty={NO_NOTICES}>
          {(list) => (
            <RuledList>
              {list.map((notice) => (
                <NoticeItem key={notice.goods.id} notice={notice} />
              ))}
            </RuledList>
          )}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}
