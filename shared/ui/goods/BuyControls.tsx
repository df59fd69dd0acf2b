import { roundUpToPack, type Goods } from '@yaohang/shared/contract';
import { browser, signInUrl, useAddToCart } from '@yaohang/shared/platform';
import { ShoppingCart } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { Button } from '../forms/Button';
import { useCorrectionGuard } from '../forms/correction-guard';
import { QuantityStepper } from '../forms/QuantityStepper';
import { color, fontSize, radius, space } from '../theme';
import { leftOfCap } from './describe';
import { MendLink } from './MendLink';
import { unitPrice } from './unit-price';

/** The number that a card, row or page is about to add, which starts at the least allowed. */
export function useBuyNumber(goods: Goods): [number, (number: number) => void] {
  const [chosen, setChosen] = useState(1);
  return [roundUpToPack(goods, chosen), setChosen];
}

/** The spoken name holds the shown one, so that voice control finds the button by its words. */
const ADD_LABELS = {
  small: { shown: '加购', spoken: '加购（加入购物车）' },
  large: { shown: '加入购物车', spoken: '加入购物车' },
};

interface BuyControlsProps {
  goods: Goods;
  number: number;
  onNumberChange: (number: number) => void;
  /** Enter in the number's box has sent it to the cart. */
  onEntered?: () => void;
  size?: 'small' | 'large';
}

/** A browser clicks a button again and again for as long as Enter is held. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
}

/** A stepper and an add button, or the reason why the goods cannot be bought. */
export function BuyControls(props: BuyControlsProps): ReactNode {
  const { goods, number, onNumberChange, onEntered, size = 'small' } = props;
  const { addToCart, isAdding } = useAddToCart();
  const addOnClick = useCorrectionGuard(() => add(number));

  if (goods.blocked?.cause === 'sign_in') {
    return (
      <Controls $size={size}>
        <Button
          $variant={size === 'large' ? 'primary' : 'secondary'}
          $size={size}
          onClick={() => browser.goTo(signInUrl())}
        >
          登录后采购
        </Button>
      </Controls>
    );
  }
  if (goods.blocked) {
    return (
      <Reason>
        {goods.blocked.message}
        <MendLink goods={goods} />
      </Reason>
    );
  }
  if (leftOfCap(goods) < roundUpToPack(goods)) return <Reason>已达限购数量</Reason>;

  // Busy, not disabled: a disabled button would drop the keyboard's place in the list.
  function add(wanted: number): void {
    if (isAdding) return;
    const price = unitPrice(goods, wanted);
    void addToCart([{ goods_id: goods.id, number: wanted, price, goods_price_id: goods.deal?.id }]);
  }

  function enter(wanted: number): void {
    add(wanted);
    if (!isAdding) onEntered?.();
  }

  return (
    <Controls $size={size}>
      <QuantityStepper goods={goods} value={number} onChange={onNumberChange} onSubmit={enter} />
      <Button
        $variant="primary"
        $size={size}
        aria-label={`${ADD_LABELS[size].spoken}：${goods.name}`}
        aria-busy={isAdding}
        {...addOnClick}
        onKeyDown={ignoreHeldEnter}
      >
        <ShoppingCart size={size === 'large' ? 18 : 14} />
        {ADD_LABELS[size].shown}
      </Button>
    </Controls>
  );
}

/** Matches the stepper to the large button beside it. */
const tallStepper = css`
  > div {
    flex-basis: 140px;
    grid-template-columns: minmax(0, 36px) minmax(52px, 1fr) minmax(0, 36px);
    height: 44px;
  }
`;

const Controls = styled.div<{ $size: 'small' | 'large' }>`
  display: flex;
  align-items: center;
  gap: ${space.sm};

  > button {
    flex: 1 0 auto;
    padding-inline: ${space.sm};
  }
  ${({ $size }) => $size === 'large' && tallStepper}
`;

const Reason = styled.p`
  padding: 5px ${space.sm};
  border-radius: ${radius.sm};
  background: ${color.page};
  color: ${color.textSoft};
  font-size: ${fontSize.sm};
  text-align: center;
  word-break: keep-all;
  overflow-wrap: anywhere;
`;
