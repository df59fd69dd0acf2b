import { paths, type GoodsDetail } from '@yaohang/shared/contract';
import { usePageTitle } from '@yaohang/shared/platform';
import {
  Breadcrumb,
  Callout,
  fontSize,
  media,
  Panel,
  space,
  TradeName,
  useBuyNumber,
  type Crumb,
} from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Alternatives } from './Alternatives';
import { DealChoice } from './DealChoice';
import { Gallery } from './Gallery';
import { Leaflet } from './Leaflet';
import { Offer } from './Offer';
import { Particulars } from './Particulars';
import { Purchase } from './Purchase';
import { Registration } from './Registration';
import { useChosenDeal, type ChosenDeal } from './use-chosen-deal';

function crumbsTo(goods: GoodsDetail): Crumb[] {
  const categories = goods.categories.map(({ id, name }) => ({
    label: name,
    to: paths.list({ select: id }),
  }));
  return [{ label: '全部商品', to: paths.list() }, ...categories, { label: goods.name }];
}

interface ProductSheetProps {
  detail: GoodsDetail;
  /** The deal on show has started or ended, so the detail is out of date. */
  onDealTurn: () => unknown;
  /** Takes the place of the deal that the link names. */
  choice?: ChosenDeal;
  /** Stands under the name. */
  children?: ReactNode;
}

export function ProductSheet(props: ProductSheetProps): ReactNode {
  const { detail, onDealTurn, choice, children } = props;
  const linked = useChosenDeal(detail);
  const { chosen, isGone } = choice ?? linked;
  const goods = chosen ? { ...detail, ...chosen, activity: null } : detail;
  const [number, setNumber] = useBuyNumber(goods);
  usePageTitle(goods.name);

  return (
    <>
      <Breadcrumb crumbs={crumbsTo(goods)} />
      <Top>
        <Gallery goods={goods} />
        <Summary>
          <Names>
            <h1>{goods.name}</h1>
            <TradeName goods={goods} />
          </Names>
          {children}
          {isGone && <Callout tone="warning">该活动已结束或不在活动时间内，以下为现价。</Callout>}
          <DealChoice detail={detail} chosen={chosen} onChoose={() => setNumber(1)} />
          <Offer goods={goods} number={number} onDealTurn={onDealTurn} />
          <Particulars goods={goods} />
          <Purchase goods={goods} number={number} onNumberChange={setNumber} />
        </Summary>
      </Top>
      <Registration goods={goods} />
      <Alternatives id={goods.id} />
      <Leaflet sections={goods.leaflet} />
    </>
  );
}

const Top = styled(Panel)`
  display: grid;
  grid-template-columns: min(400px, 36%) minmax(0, 1fr);
  align-items: start;
  gap: ${space.md} ${space.xxl};
  padding-block: ${space.xl};

  ${media.phone} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Summary = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${space.lg};
`;

const Names = styled.hgroup`
  h1 {
    font-size: ${fontSize.xl};
  }
  p {
    font-size: ${fontSize.md};
    white-space: normal;
  }
`;
