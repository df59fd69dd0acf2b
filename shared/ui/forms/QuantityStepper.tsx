import { LIMITS, roundDownToPack, roundUpToPack, type Goods } from '@yaohang/shared/contract';
import { useDialogs } from '@yaohang/shared/platform';
import { Minus, Plus } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { capText, leftOfCap } from '../goods/describe';
import { isComposing } from '../keyboard';
import { color, radius } from '../theme';

interface QuantityStepperProps {
  goods: Goods;
  value: number;
  onChange: (value: number) => void;
  /** Enter was pressed on a number that can be bought as typed. */
  onSubmit?: (value: number) => void;
  disabled?: boolean;
}

interface Settled {
  value: number;
  /** Why the value is not what was typed. */
  reason?: string;
}

function limitsOf(goods: Goods): { least: number; most: number } {
  const least = roundUpToPack(goods);
  const most = roundDownToPack(
    goods,
    Math.min(goods.number, leftOfCap(goods), LIMITS.unitsPerLine),
  );
  return { least, most: Math.max(least, most) };
}

function settle(typed: string, goods: Goods, previous: number): Settled {
  const digits = typed.normalize('NFKC').trim();
  if (!/^\d+$/.test(digits)) return { value: previous, reason: '数量须为整数，已恢复原来的数量' };

  const wanted = Number(digits);
  const { least, most } = limitsOf(goods);
  const value = Math.min(roundUpToPack(goods, wanted), most);
  if (value === wanted) return { value };

  const changed = `已改为 ${value} ${goods.bzdw}`;
  const isCapped = wanted > most && leftOfCap(goods) <= goods.number;
  if (isCapped) return { value, reason: `${capText(goods)}，${changed}` };
  if (wanted > most) return { value, reason: `最多可购 ${most} ${goods.bzdw}，${changed}` };
  if (wanted < least) return { value, reason: `${least} ${goods.bzdw}起购，${changed}` };
  return { value, reason: `须按中包装 ${goods.pack_multiple} 的整数倍购买，${changed}` };
}

/** Steps by the pack multiple, from the minimum to the stock or cap, and says when it corrects. */
export function QuantityStepper(props: QuantityStepperProps): ReactNode {
  const { goods, value, onChange, onSubmit, disabled } = props;
  const { toast } = useDialogs();
  const [draft, setDraft] = useState<string>();
  const { least, most } = limitsOf(goods);
  const isValid = draft === undefined || !settle(draft, goods, value).reason;

  function change(next: number): void {
    setDraft(undefined);
    if (next !== value) onChange(next);
  }

  function step(packs: number): void {
    const from = draft === undefined ? value : settle(draft, goods, value).value;
    change(Math.min(roundUpToPack(goods, from + packs * goods.pack_multiple), most));
  }

  function commit(): Settled {
    const settled = draft === undefined ? { value } : settle(draft, goods, value);
    if (settled.reason) toast('warning', settled.reason);
    change(settled.value);
    return settled;
  }

  function handleKey(event: KeyboardEvent): void {
    if (isComposing(event) || !['Enter', 'ArrowUp', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    if (event.key !== 'Enter') {
      step(event.key === 'ArrowUp' ? 1 : -1);
    } else if (!event.repeat) {
      const settled = commit();
      if (!settled.reason) onSubmit?.(settled.value);
    }
  }

  // The buttons are out of the tab order: the arrow keys do their work, and a list has hundreds.
  return (
    <Frame>
      <button
        type="button"
        tabIndex={-1}
        aria-label="减少数量"
        disabled={disabled || value <= least}
        onClick={() => step(-1)}
      >
        <Minus size={14} />
      </button>
      <input
        inputMode="numeric"
        aria-label={`${goods.name}的数量`}
        data-quantity={isValid ? 'valid' : 'invalid'}
        value={draft ?? value}
        disabled={disabled}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={commit}
        onKeyDown={handleKey}
      />
      <button
        type="button"
        tabIndex={-1}
        aria-label="增加数量"
        disabled={disabled || value >= most}
        onClick={() => step(1)}
      >
        <Plus size={14} />
      </button>
    </Frame>
  );
}

const Frame = styled.div`
  display: inline-grid;
  flex: 0 1 108px;
  /* Where it is squeezed the buttons give way, since a clipped number misleads. */
  grid-template-columns: minmax(0, 26px) minmax(44px, 1fr) minmax(0, 26px);
  width: 108px;
  min-width: 88px;
  height: 30px;
  border: 1px solid ${color.lineStrong};
  border-radius: ${radius.sm};
  background: ${color.surface};
  vertical-align: middle;

  button,
  input {
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
    text-align: center;
  }
  input {
    border-inline: 1px solid ${color.line};
  }
  button {
    display: grid;
    place-items: center;
    cursor: pointer;
  }
  button:disabled {
    color: ${color.lineStrong};
    cursor: not-allowed;
  }
`;
