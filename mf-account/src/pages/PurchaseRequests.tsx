import { displayYuan, paths, REPLY_STATUS_LABELS, REPLY_STATUSES } from '@yaohang/shared/contract';
import { toForm, type PurchaseRequest } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, formatTime, Muted, space } from '@yaohang/shared/ui';
import { Tabs, usePageNumber } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { styled } from 'styled-components';
import { FRESH } from '../api';
import { usePurchaseRequests } from '../enquiries/api';
import { Reply, ReplyBadge } from '../enquiries/Reply';
import { KeywordSearch } from '../filters/KeywordSearch';
import { readKeywords } from '../filters/read';
import { Inline, MoreLink, RuledList, Spread, StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';

function RequestItem({ request }: { request: PurchaseRequest }): ReactNode {
  const { name, ypgg, sccj, number, price, goods_ids: offered } = request;
  const terms = [ypgg, sccj, `数量 ${number}`, price && `期望单价 ${displayYuan(price)}`];

  return (
    <Item>
      <Spread>
        <Inline>
          <strong>{name}</strong>
          <ReplyBadge status={request.status} />
          <Muted>{formatTime(request.created_at)}</Muted>
        </Inline>
        <MoreLink to={paths.purchaseRequest(request.id)}>
          {offered.length > 0 ? '查看推荐商品' : '查看详情'}
        </MoreLink>
      </Spread>
      <Muted>{terms.filter(Boolean).join(' · ')}</Muted>
      <Reply to={request} />
    </Item>
  );
}

export default function PurchaseRequests(): ReactNode {
  const [search] = useSearchParams();
  const keywords = readKeywords(search);
  const status = REPLY_STATUSES.find((each) => each === search.get('status'));
  const query = usePurchaseRequests({ page: usePageNumber(), status, keywords }, FRESH);

  const tabs = [undefined, ...REPLY_STATUSES].map((each) => ({
    label: each ? REPLY_STATUS_LABELS[each] : '全部',
    to: { search: toForm({ status: each, keywords }) },
    isCurrent: each === status,
  }));
  const empty =
    (status ?? keywords) ? (
      <EmptyState title="没有符合条件的求购" hint="请换个条件再试。" />
    ) : (
      <EmptyState title="还没有求购" hint="找不到的品种，点击“发布求购”告诉我们。" />
    );
  const newRequest = (
    <ButtonLink $variant="primary" to={paths.newPurchaseRequest()}>
      发布求购
    </ButtonLink>
  );

  return (
    <MemberPage section="purchaseRequests" actions={newRequest}>
      <StackedPanel>
        <Tabs label="求购状态" tabs={tabs} />
        <KeywordSearch label="搜索求购" placeholder="名称 / 规格 / 厂家" />
        <PagedList query={query} empty={empty}>
          {(list) => (
            <RuledList>
              {list.map((request) => (
                <RequestItem key={request.id} request={request} />
              ))}
            </RuledList>
          )}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}

const Item = styled.li`
  display: grid;
  gap: ${space.xs};
`;
