import { paths } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, Muted, parseOrderId } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH } from '../api';
import { useReceipts } from '../documents/api';
import { ReceiptItem } from '../documents/ReceiptItem';
import { SlipPage } from '../documents/SlipPage';
import { useSearch } from '../documents/use-search';
import { KeywordSearch } from '../filters/KeywordSearch';
import { RuledList, StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';

const NO_MATCH = (
  <EmptyState title="没有符合条件的回执">
    <ButtonLink to={paths.ephedrineReceipts}>查看全部回执</ButtonLink>
  </EmptyState>
);

const NONE_YET = (
  <EmptyState title="没有需要交回的回执" hint="有含麻商品的订单发货后，会列在这里。">
    <ButtonLink to={paths.orders}>查看我的订单</ButtonLink>
  </EmptyState>
);

function ReceiptList(): ReactNode {
  const search = useSearch();
  const receipts = useReceipts(search, FRESH);

  return (
    <MemberPage
      section="ephedrineReceipts"
      actions={<KeywordSearch label="搜索含麻回执" placeholder="订单编号 / 药品" />}
    >
      <StackedPanel>
        <Muted as="p">
          收到含麻黄碱类复方制剂后，请打印回执单，签字盖章后拍照或扫描上传。回执仅贵单位和商城员工可见。
        </Muted>
        <PagedList query={receipts} empty={search.keywords ? NO_MATCH : NONE_YET}>
          {(list) => (
            <RuledList aria-label="含麻回执">
              {list.map((receipt) => (
                <ReceiptItem key={receipt.id} receipt={receipt} />
              ))}
            </RuledList>
          )}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}

export default function EphedrineReceipts(): ReactNode {
  const [query] = useSearchParams();
  const orderId = parseOrderId(query.get('slip'));
  return orderId ? <SlipPage orderId={orderId} /> : <ReceiptList />;
}
