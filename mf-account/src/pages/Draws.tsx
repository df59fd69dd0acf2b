import { paths } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, Panel, QueryView, usePageNumber } from '@yaohang/shared/ui';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { FRESH } from '../api';
import { useDrawRecords, useRunningDraw } from '../draws/api';
import { RecordItem } from '../draws/RecordItem';
import { RunningDraw } from '../draws/RunningDraw';
import { Heading, RuledList, StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';

export default function Draws(): ReactNode {
  const running = useRunningDraw(undefined, FRESH);
  const records = useDrawRecords({ page: usePageNumber() }, FRESH);
  const empty = (
    <EmptyState title="还没有抽奖记录" hint="每次抽奖的结果都会列在这里。" icon={<Dices />}>
      <ButtonLink to={paths.pointsMall}>逛逛积分商城</ButtonLink>
    </EmptyState>
  );

  return (
    <MemberPage section="draws">
      <QueryView query={running}>
        {(draw) => (draw ? <RunningDraw draw={draw} /> : <Panel>目前没有进行中的抽奖。</Panel>)}
      </QueryView>
      <StackedPanel>
        <Heading>抽奖记录</Heading>
        <PagedList query={records} empty={empty}>
          {(list) => (
            <RuledList aria-label="抽奖记录">
              {list.map((record) => (
                <RecordItem key={record.id} record={record} />
              ))}
            </RuledList>
          )}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}
