import { toFen, toYuan, type Goods } from '@yaohang/shared/contract';
import {
  BuyControls,
  color,
  FavouriteButton,
  media,
  Price,
  space,
  unitPrice,
} from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ArrivalButton } from './ArrivalButton';
import { Cartons } from './Cartons';
import { FreeShipping } from './FreeShipping';

interface PurchaseProps {
  goods: Goods;
  number: number;
  onNumberChange: (number: number) => void;
}

export function Purchase({ goods, number, onNumberChange }: PurchaseProps): ReactNode {
  const price = unitPrice(goods, number);

  return (
    <Block role="group" aria-label="采购">
      <Line>
        <Controls>
          <BuyControls goods={goods} number={number} onNumberChange={onNumberChange} size="large" />
        </Controls>
        <ArrivalButton goods={goods} size="large" />
        <FavouriteButton goods={goods} withLabel />
      </Line>
      {goods.is_buy && price !== undefined && (
        <>
          <Line>
            <p aria-live="polite">
              小计 <Price value={toYuan(toFen(price) * number)} size="lg" />
            </p>
            <Cartons goods={goods} number={number} onNumberChange={onNumberChange} />
          </Line>
          <FreeShipping goods={goods} number={number} />
        </>
      )}
    </Block>
  );
}

const Block = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${space.md};
  padding: ${space.lg} ${space.lg} 0;
  border-top: 1px solid ${color.line};

  ${media.phone} {
    padding-inline: 0;
  }
`;

const Line = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: ${space.md};
`;

const Controls = styled.div`
  flex: 1 1 264px;
  min-width: 0;
  max-width: 340px;
`;
