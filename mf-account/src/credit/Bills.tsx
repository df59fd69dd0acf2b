import { BILL_STATE_LABELS, BILL_STATES, paths } from '@yaohang/shared/contract';
import { EmptyState, Tabs, usePageNumber } from '@yaohang/shared/ui';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH } from '../api';
import { StackedPanel } from '../layout/blocks';
import { PagedList } from '../layout/PagedList';
import { useBills } from './api';
import { BillTable } from './BillTable';

export function Bills(): ReactNode {
  const [query] = useSearchParams();
  const state = BILL_STATES.find((each) => each === query.get('state'));
  const bills = useBills({ state, page: usePageNumber() }, FRESH);

  const tabs = [
    { label: '全部账单', to: paths.credit, isCurrent: !state },
    ...BILL_STATES.map((each) => ({
      label: BILL_STATE_LABELS[each],
      to: `${paths.credit}?state=${each}`,
      isCurrent: each === state,
    })),
  ];
  const empty = (
    <EmptyState
      title={state ? `没有${BILL_STATE_LABELS[state]}的账单` : '还没有账单'}
      hint="支付订单时选择“账期”，账单会列在这里。"
      icon={<CalendarClock />}
    />
  );

  return (
    <StackedPanel>
      <Tabs label="账单状态" tabs={tabs} />
      <PagedList query={bills} empty={empty}>
        {(list) => <BillTable bills={list} />}
      </PagedList>
    </StackedPanel>
  );
}
