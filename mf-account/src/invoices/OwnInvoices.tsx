import { paths } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, usePageNumber } from '@yaohang/shared/ui';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { FRESH } from '../api';
import { PagedList } from '../layout/PagedList';
import { useInvoices } from './api';
import { InvoiceList } from './InvoiceList';

export function OwnInvoices({ keywords }: { keywords: string | undefined }): ReactNode {
  const query = useInvoices({ keywords, page: usePageNumber() }, FRESH);
  const empty = (
    <EmptyState
      title={keywords ? '没有符合条件的发票' : '还没有发票'}
      hint="下单时申请的发票，会在订单发货后出现在这里。"
      icon={<ReceiptText />}
    >
      <ButtonLink to={`${paths.invoices}?tab=orders`}>为已发货的订单申请</ButtonLink>
    </EmptyState>
  );

  return (
    <PagedList query={query} empty={empty}>
      {(list) => <InvoiceList invoices={list} linksToOrders />}
    </PagedList>
  );
}
