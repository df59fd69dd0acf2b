import { displayYuan, paths, toForm, type BalanceEntry, type Yuan } from '@yaohang/shared/contract';
import { Button, ButtonLink, EmptyState, Muted, Panel } from '@yaohang/shared/ui';
import { usePageNumber } from '@yaohang/shared/ui';
import { Wallet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH, useBalanceLog } from '../api';
import { BalanceFigure } from '../balance/BalanceFigure';
import { ExportLog } from '../balance/ExportLog';
import { readLogFilter } from '../balance/log-filter';
import { LogFilterForm } from '../balance/LogFilterForm';
import { LogTable, type LogRow } from '../balance/LogTable';
import { LatestTopUps, TopUp } from '../balance/TopUp';
import { Heading, Spread, StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';

const rowOf = (entry: BalanceEntry): LogRow => ({
  ...entry,
  change: displayYuan(entry.amount),
  after: displayYuan(entry.balance),
});

/** The pay step links here with the sum that the balance lacks. */
function readTopUp(query: URLSearchParams): Yuan | undefined {
  const sum = query.get('top_up') ?? '';
  return /^\d{1,10}\.\d\d$/.test(sum) ? sum : undefined;
}

export default function Balance(): ReactNode {
  const [query] = useSearchParams();
  const filter = readLogFilter(query);
  const log = useBalanceLog({ ...filter, page: usePageNumber() }, FRESH);
  const [topUp, setTopUp] = useState(readTopUp(query));
  const isToppingUp = topUp !== undefined;

  return (
    <MemberPage section="balance">
      <Panel>
        <Spread>
          <BalanceFigure />
          <Button
            $variant="primary"
            aria-expanded={isToppingUp}
            onClick={() => setTopUp(topUp ?? '')}
          >
            转账充值
          </Button>
        </Spread>
        <Muted>余额可用于支付订单和账期还款。用余额支付的部分，退款时退回余额。</Muted>
      </Panel>
      {isToppingUp && <TopUp amount={topUp} onClose={() => setTopUp(undefined)} />}
      <LatestTopUps />
      <StackedPanel>
        <Spread>
          <Heading>收支明细</Heading>
          <ExportLog filter={filter} />
        </Spread>
        <LogFilterForm filter={filter} />
        <PagedList query={log} empty={<NoEntries isFiltered={toForm(filter) !== ''} />}>
          {(list) => <LogTable changeTitle="金额" afterTitle="余额" rows={list.map(rowOf)} />}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}

function NoEntries({ isFiltered }: { isFiltered: boolean }): ReactNode {
  if (!isFiltered) {
    return (
      <EmptyState title="还没有收支记录" hint="转账充值后即可用余额付款。" icon={<Wallet />} />
    );
  }
  return (
    <EmptyState title="没有符合条件的记录" icon={<Wallet />}>
      <ButtonLink to={paths.balance}>查看全部记录</ButtonLink>
    </EmptyState>
  );
}
