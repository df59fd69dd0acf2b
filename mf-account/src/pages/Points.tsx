import { paths, toForm, type PointsEntry } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, usePageNumber } from '@yaohang/shared/ui';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH } from '../api';
import { readLogFilter } from '../balance/log-filter';
import { LogFilterForm } from '../balance/LogFilterForm';
import { LogTable, type LogRow } from '../balance/LogTable';
import { StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';
import { usePointsLog } from '../points/api';
import { PointsFigure } from '../points/PointsFigure';

const rowOf = (entry: PointsEntry): LogRow => ({
  ...entry,
  change: String(entry.amount),
  after: String(entry.points),
});

export default function Points(): ReactNode {
  const [query] = useSearchParams();
  const filter = readLogFilter(query);
  const log = usePointsLog({ ...filter, page: usePageNumber() }, FRESH);

  return (
    <MemberPage
      section="points"
      actions={
        <ButtonLink $variant="primary" to={paths.pointsMall}>
          去积分商城兑换
        </ButtonLink>
      }
    >
      <StackedPanel>
        <PointsFigure />
      </StackedPanel>
      <StackedPanel>
        <LogFilterForm filter={filter} />
        <PagedList query={log} empty={<NoEntries isFiltered={toForm(filter) !== ''} />}>
          {(list) => <LogTable changeTitle="积分" afterTitle="结余" rows={list.map(rowOf)} />}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}

function NoEntries({ isFiltered }: { isFiltered: boolean }): ReactNode {
  if (!isFiltered) {
    return (
      <EmptyState title="还没有积分记录" icon={<Coins />}>
        <ButtonLink to={paths.list()}>去采购</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <EmptyState title="没有符合条件的记录" icon={<Coins />}>
      <ButtonLink to={paths.points}>查看全部记录</ButtonLink>
    </EmptyState>
  );
}
