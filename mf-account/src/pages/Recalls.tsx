import { paths } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, Panel, usePageNumber } from '@yaohang/shared/ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { FRESH } from '../api';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';
import { useRecalls } from '../recalls/api';
import { NoticeCard } from '../recalls/NoticeCard';

const NONE = (
  <Panel>
    <EmptyState
      title="没有召回通知"
      hint="发给贵单位的批次如被召回，会列在这里，并发消息通知。"
      icon={<ShieldCheck />}
    >
      <ButtonLink to={paths.orders}>查看我的订单</ButtonLink>
    </EmptyState>
  </Panel>
);

export default function Recalls(): ReactNode {
  const recalls = useRecalls({ page: usePageNumber() }, FRESH);
  return (
    <MemberPage section="recalls">
      <PagedList query={recalls} empty={NONE}>
        {(list) => list.map((notice) => <NoticeCard key={notice.id} notice={notice} />)}
      </PagedList>
    </MemberPage>
  );
}
