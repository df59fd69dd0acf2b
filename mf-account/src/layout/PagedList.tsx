import { EmptyState, Pagination, QueryView } from '@yaohang/shared/ui';
import type { ComponentProps, ReactNode } from 'react';

interface PagedListProps<Item> {
  query: ComponentProps<typeof QueryView<{ total: number; list: Item[] }>>['query'];
  pageSize?: number;
  empty: ReactNode;
  children: (list: Item[]) => ReactNode;
}

const PAST_THE_END = <EmptyState title="这一页没有内容" hint="请翻到前面的页。" />;

/** One page of a query's list. A page past the end, as after removing its last item, leads back. */
export function PagedList<Item>(props: PagedListProps<Item>): ReactNode {
  const { query, pageSize, empty, children } = props;

  return (
    <QueryView query={query}>
      {({ total, list }) => {
        if (total === 0) return empty;
        return (
          <>
            {list.length > 0 ? children(list) : PAST_THE_END}
            <Pagination total={total} pageSize={pageSize} />
          </>
        );
      }}
    </QueryView>
  );
}
