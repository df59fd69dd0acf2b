import { paths, type Goods } from '@yaohang/shared/contract';
import { memo, useDeferredValue, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { ellipsis } from '../mixins';
import { color, media, radius, shadow, space } from '../theme';
import { BuyControls, useBuyNumber } from './BuyControls';
import { packText, stockText } from './describe';
import { Expiry } from './Expiry';
import { Fact } from './Fact';
import { FavouriteButton } from './FavouriteButton';
import { GoodsImage } from './GoodsImage';
import { Highlighted } from './Highlighted';
import { Ladder } from './Ladder';
import { lookalikesIn } from './lookalikes';
import { FormerPrice, GoodsPrice } from './Price';
import { GoodsTags } from './Tag';
import { TradeName } from './TradeName';
import { ZoneFacts } from './ZoneFacts';

interface GoodsCardProps {
  goods: Goods;
  /** Searched words, to mark on the card. */
  keywords?: string;
  imageSize?: number;
  /** Another card would look the same, so this one shows its approval number. */
  hasLookalike?: boolean;
}

export const GoodsCard = memo(function GoodsCard(props: GoodsCardProps): ReactNode {
  const { goods, keywords, imageSize = 160, hasLookalike } = props;
  const [number, setNumber] = useBuyNumber(goods);

  return (
    <Card aria-label={goods.name}>
      <Heading to={paths.goods(goods.id, goods.deal)} title={goods.name}>
        <GoodsImage goods={goods} size={imageSize} loading="eager" />
        <strong>
          <Highlighted text={goods.name} keywords={keywords} />
        </strong>
      </Heading>
      <Corners>
        <GoodsTags goods={goods} />
        <FavouriteButton goods={goods} />
      </Corners>
      <TradeName goods={goods} keywords={keywords} />
      <ZoneFacts goods={goods} />
      <Fact title={goods.ypgg}>
        <Highlighted text={goods.ypgg} keywords={keywords} />
      </Fact>
      <Fact title={goods.sccj}>
        <Highlighted text={goods.sccj} keywords={keywords} />
      </Fact>
      {hasLookalike && (
        <Fact title={goods.approval_number}>
          <Highlighted text={goods.approval_number} keywords={keywords} />
        </Fact>
      )}
      <Pair>
        <Expiry goods={goods} />
        <Fact>{packText(goods)}</Fact>
      </Pair>
      <Offer>
        <Ladder goods={goods} number={number} />
        <FormerPrice goods={goods} />
        <Pair>
          <GoodsPrice goods={goods} number={number} />
          <Fact>{stockText(goods)}</Fact>
        </Pair>
        <BuyControls goods={goods} number={number} onNumberChange={setNumber} />
      </Offer>
    </Card>
  );
});

interface GoodsGridProps extends Omit<GoodsCardProps, 'goods' | 'hasLookalike'> {
  goods: Goods[];
  /** How many cards fill the first screen. The others are rendered once it has been painted. */
  firstScreen?: number;
}

/** Cards in as many columns as fit: five across the page, two on a phone. */
export function GoodsGrid({ goods, firstScreen, ...look }: GoodsGridProps): ReactNode {
  const isWhole = useDeferredValue(true, firstScreen === undefined);
  const shown = isWhole ? goods : goods.slice(0, firstScreen);
  const lookalikes = lookalikesIn(goods);

  return (
    <Grid>
      {shown.map((each) => (
        <GoodsCard
          key={`${each.id}/${each.deal?.id}`}
          goods={each}
          hasLookalike={lookalikes.has(each)}
          {...look}
        />
      ))}
    </Grid>
  );
}

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
  gap: ${space.md};

  ${media.phone} {
    grid-template-columns: repeat(auto-fill, minmax(168px, 1fr));
    gap: ${space.sm};
  }
`;

const Card = styled.article`
  position: relative;
  display: flex;
  flex-direction: column;
  min-width: 0;
  padding: ${space.md};
  border-radius: ${radius.md};
  background: ${color.surface};

  &:hover {
    box-shadow: ${shadow.raised};
  }
  ${media.phone} {
    padding: ${space.sm};
  }
`;

const Heading = styled(Link)`
  img {
    margin: 0 auto ${space.sm};
  }
  strong {
    display: block;
    ${ellipsis}
  }
`;

const Corners = styled.div`
  position: absolute;
  inset: ${space.sm} ${space.sm} auto ${space.md};
  display: flex;
  align-items: center;
  pointer-events: none;

  > * {
    pointer-events: auto;
  }
  > button {
    margin-left: auto;
  }
`;

const Pair = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: ${space.sm};
`;

const Offer = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${space.xs};
  margin-top: auto;
  padding-top: ${space.xs};
`;
