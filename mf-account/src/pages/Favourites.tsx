import { paths, toForm } from '@yaohang/shared/contract';
import { useSession } from '@yaohang/shared/platform';
import { ButtonLink, EmptyState, GoodsGrid, Muted, Panel, usePageNumber } from '@yaohang/shared/ui';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FRESH, useFavourites } from '../api';
import { Inline } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';
import { FavouriteSheet } from '../picking/FavouriteSheet';

const NO_FAVOURITES = (
  <Panel>
    <EmptyState
      title="还没有收藏的商品"
      hint="点击商品上的星标，常购品种就会出现在这里。"
      icon={<Star />}
    >
      <ButtonLink $variant="primary" to={paths.list()}>
        去采购
      </ButtonLink>
    </EmptyState>
  </Panel>
);

export default function Favourites(): ReactNode {
  const [search] = useSearchParams();
  const company = useSession().user?.company ?? '';
  const page = usePageNumber();
  const query = useFavourites({ page }, FRESH);
  const total = query.data?.total ?? 0;
  const isBulk = search.get('view') === 'bulk';

  const actions = total > 0 && (
    <Inline>
      <Muted>共 {total} 种</Muted>
      <ButtonLink to={{ search: toForm({ view: isBulk ? undefined : 'bulk', page }) }}>
        {isBulk ? '退出批量操作' : '批量操作'}
      </ButtonLink>
    </Inline>
  );

  return (
    <MemberPage section="favourites" actions={actions}>
      <PagedList query={query} empty={NO_FAVOURITES}>
        {(list) =>
          isBulk ? (
            <FavouriteSheet key={company} company={company} goods={list} />
          ) : (
            <GoodsGrid goods={list} />
          )
        }
      </PagedList>
    </MemberPage>
  );
}
