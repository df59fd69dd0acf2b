import { paths } from '@yaohang/shared/contract';
import { ButtonLink, EmptyState, Panel } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { FRESH } from '../api';
import { useReports } from '../documents/api';
import { ReportList } from '../documents/ReportList';
import { useSearch } from '../documents/use-search';
import { KeywordSearch } from '../filters/KeywordSearch';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';

const NO_MATCH = (
  <EmptyState title="没有符合条件的批次" hint="这里只有已发给贵单位的批次。">
    <ButtonLink to={paths.inspectionReports}>查看全部报告</ButtonLink>
  </EmptyState>
);

const NONE_YET = (
  <EmptyState title="还没有药检报告" hint="订单发货后，每个批次的检验报告会列在这里。">
    <ButtonLink to={paths.orders}>查看我的订单</ButtonLink>
  </EmptyState>
);

export default function InspectionReports(): ReactNode {
  const search = useSearch();
  const reports = useReports(search, FRESH);

  return (
    <MemberPage
      section="inspectionReports"
      actions={<KeywordSearch label="搜索药检报告" placeholder="订单编号 / 药品 / 批号" />}
    >
      <Panel>
        <PagedList query={reports} empty={search.keywords ? NO_MATCH : NONE_YET}>
          {(list) => <ReportList batches={list} />}
        </PagedList>
      </Panel>
    </MemberPage>
  );
}
