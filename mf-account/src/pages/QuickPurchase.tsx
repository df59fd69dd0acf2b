import { BOUGHT_ORDER_LABELS, BOUGHT_ORDERS, paths, toForm } from '@yaohang/shared/contract';
import { useHasPage } from '@yaohang/shared/platform';
import { ButtonLink, EmptyState, Tabs, usePageNumber } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH } from '../api';
import { WithUser } from '../centre/WithUser';
import { KeywordSearch } from '../filters/KeywordSearch';
import { readKeywords } from '../filters/read';
import { StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';
import { useBoughtGoods } from '../picking/api';
import { PickBar } from '../picking/PickBar';
import { PickTable } from '../picking/PickTable';
import { usePicks } from '../picking/use-picks';

const PAGE_SIZE = 50;

function NothingBought({ keywords }: { keywords: string | undefined }): ReactNode {
  return (
    <EmptyState
      title={keywords ? `买过的商品中没有“${keywords}”` : '还没有买过的商品'}
      hint="付款后的商品会列在这里，方便再次采购。"
    >
      <ButtonLink $variant="primary" to={keywords ? paths.search(keywords) : paths.list()}>
        {keywords ? '在全部商品中搜索' : '去采购'}
      </ButtonLink>
    </EmptyState>
  );
}

function BoughtGoods({ company }: { company: string }): ReactNode {
  const [search] = useSearchParams();
  const keywords = readKeywords(search);
  const order = BOUGHT_ORDERS.find((each) => each === search.get('order')) ?? 'frequency';
  const page = usePageNumber();
  const query = useBoughtGoods({ page, page_size: PAGE_SIZE, order, keywords }, FRESH);
  const picking = usePicks(`bought/${company}`);

  const tabs = BOUGHT_ORDERS.map((each) => ({
    label: BOUGHT_ORDER_LABELS[each],
    to: { search: toForm({ order: each, keywords }) },
    isCurrent: each === order,
  }));

  return (
    <>
      <StackedPanel>
        <Tabs label="排序" tabs={tabs} />
        <KeywordSearch label="搜索买过的商品" placeholder="名称 / 首字母 / 厂家 / 编码" />
        <PagedList query={query} pageSize={PAGE_SIZE} empty={<NothingBought keywords={keywords} />}>
          {(list) => <PickTable label="买过的商品" items={list} picking={picking} />}
        </PagedList>
      </StackedPanel>
      {(Boolean(keywords) || query.data?.total !== 0) && <PickBar picking={picking} />}
    </>
  );
}

export default function QuickPurchase(): ReactNode {
  const hasPage = useHasPage();
  const importLink = hasPage(paths.cartImport) && (
    <ButtonLink to={paths.cartImport}>导入缺货单</ButtonLink>
  );

  return (
    <MemberPage section="quickPurchase" actions={importLink}>
      <WithUser>{({ company }) => <BoughtGoods key={company} company={company} />}</WithUser>
    </MemberPage>
  );
}
