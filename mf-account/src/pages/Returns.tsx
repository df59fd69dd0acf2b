import { paths, RETURN_STAGE_LABELS, RETURN_STAGES } from '@yaohang/shared/contract';
import { useSession } from '@yaohang/shared/platform';
import { ButtonLink, Callout, EmptyState, Tabs } from '@yaohang/shared/ui';
import { usePageNumber } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH } from '../api';
import { StackedPanel } from '../layout/blocks';
import { KeywordSearch } from '../filters/KeywordSearch';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';
import { useReturns } from '../returns/api';
import { readReturnFilter, returnsLink } from '../returns/return-filter';
import { ReturnCards } from '../returns/ReturnCards';

const NO_MATCH = (
  <EmptyState title="没有符合条件的申请">
    <ButtonLink to={paths.returns}>查看全部申请</ButtonLink>
  </EmptyState>
);

const NONE_YET = (
  <EmptyState title="还没有退货或售后申请" hint="在已发货的订单上点“申请退货/售后”即可。">
    <ButtonLink $variant="primary" to={paths.orders}>
      查看我的订单
    </ButtonLink>
  </EmptyState>
);

export default function Returns(): ReactNode {
  const { user } = useSession();
  const [query] = useSearchParams();
  const filter = readReturnFilter(query);
  const returns = useReturns({ ...filter, page: usePageNumber() }, FRESH);
  const isFiltered = Boolean(filter.stage ?? filter.keywords);

  const tabs = [undefined, ...RETURN_STAGES].map((stage) => ({
    label: stage ? RETURN_STAGE_LABELS[stage] : '全部',
    to: returnsLink({ ...filter, stage }),
    isCurrent: stage === filter.stage,
    count: stage && returns.data?.counts[stage],
  }));

  return (
    <MemberPage
      section="returns"
      actions={<KeywordSearch label="搜索申请" placeholder="申请单号 / 订单编号 / 商品 / 批号" />}
    >
      {user?.is_AfterSale === false && (
        <Callout tone="warning">
          贵单位未开通在线退货与售后，如有需要请联系{user.admin?.name || '客服'} {user.admin?.phone}
        </Callout>
      )}
      <StackedPanel>
        <Tabs label="申请进度" tabs={tabs} />
        <PagedList query={returns} empty={isFiltered ? NO_MATCH : NONE_YET}>
          {(list) => <ReturnCards returns={list} />}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}
