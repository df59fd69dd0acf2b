import type { Goods } from '@yaohang/shared/contract';
import { EmptyState, Muted, QueryView } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { useCandidates, useFoundGoods } from '../api';
import { asOption, optionsOf } from '../review/options';
import type { RowPlan } from '../review/plan';
import type { Option } from '../review/review';
import { OptionList } from './OptionList';

export interface Choosing {
  plan: RowPlan;
  onChoose: (option: Option) => void;
}

const SKELETON_HEIGHT = 160;

/** The server gives the terms, since only it can tell whether the row counts in the goods' unit. */
function FoundOptions({ plan, found, onChoose }: Choosing & { found: Goods[] }): ReactNode {
  const query = useCandidates({
    goods_ids: found.map(({ id }) => id),
    unit: plan.row.source.unit,
    number: plan.wanted,
  });
  const offered = optionsOf(plan.row, plan.decision);

  /** One that the preview offered also knows what differs from the row. */
  const withDifferences = (option: Option): Option =>
    offered.find(({ goods }) => goods.id === option.goods.id) ?? option;

  return (
    <QueryView query={query} skeletonHeight={SKELETON_HEIGHT}>
      {(candidates) => (
        <OptionList
          label="搜索结果"
          options={candidates.map(asOption).map(withDifferences)}
          chosenId={plan.goods?.id}
          onChoose={onChoose}
        />
      )}
    </QueryView>
  );
}

export function SearchResults({
  keywords,
  ...choosing
}: Choosing & { keywords: string }): ReactNode {
  const query = useFoundGoods({ keywords });

  return (
    <QueryView query={query} skeletonHeight={SKELETON_HEIGHT}>
      {({ list, total, near_matches: nearMatches }) => {
        const found = total > 0 ? list : nearMatches;
        if (found.length === 0) {
          return (
            <EmptyState title={`没有找到“${keywords}”`} hint="可少写几个字，或用拼音首字母。" />
          );
        }
        return (
          <>
            {total === 0 && <Muted>没有找到“{keywords}”，以下是名称相近的商品</Muted>}
            {total > list.length && <Muted>共 {total} 种，加上规格或厂家可缩小范围</Muted>}
            <FoundOptions {...choosing} found={found} />
          </>
        );
      }}
    </QueryView>
  );
}
