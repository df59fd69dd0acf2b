import { paths, type Goods } from '@yaohang/shared/contract';
import {
  Button,
  Checkbox,
  Choice,
  color,
  fontSize,
  MendLink,
  Muted,
  space,
} from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { ArrivalButton } from '../../arrivals/ArrivalButton';
import { TextLink } from '../../steps/TextLink';
import { Line } from '../Line';
import {
  isFromMemory,
  optionInForce,
  shownOptions,
  wayText,
  willRemember,
} from '../review/options';
import { canRequest, type RowPlan } from '../review/plan';
import { GoodsFacts, GoodsName } from './GoodsFacts';
import { OptionList } from './OptionList';
import type { RowActions } from './row-actions';

interface CellProps {
  plan: RowPlan;
  actions: RowActions;
}

const GoodsLink = ({ goods }: { goods: Goods }): ReactNode => (
  <Link to={paths.goods(goods.id)}>
    <GoodsName goods={goods} />
  </Link>
);

/** Why the row has no match, and what can be done about it. */
function Doubt({ plan, actions }: CellProps): ReactNode {
  const { row, decision, goods } = plan;
  // Once goods are chosen, only why the row's own cannot be bought is still worth reading.
  if (goods && row.status !== 'blocked') return null;
  if (row.status === 'matched') return <Muted>请选择这一行要采购的商品</Muted>;

  return (
    <>
      {row.goods && <GoodsLink goods={row.goods} />}
      <Line>
        <Reason>
          {row.reason}
          {row.goods && <MendLink goods={row.goods} />}
        </Reason>
        {row.goods && <ArrivalButton goods={row.goods} />}
        {canRequest(plan) && (
          <Button $size="small" onClick={() => void actions.request([plan])}>
            求购
          </Button>
        )}
        {decision.isRequested && <TextLink to={paths.purchaseRequests}>查看求购</TextLink>}
      </Line>
    </>
  );
}

function Memory({ plan, actions }: CellProps): ReactNode {
  const { index, row, decision, state } = plan;

  if (decision.choice) {
    return (
      <Remember>
        <Checkbox
          checked={willRemember(row, decision)}
          disabled={state === 'added'}
          onChange={({ target }) =>
            actions.dispatch({ type: 'remembered', index, remember: target.checked })
          }
        />
        记住此选择，下次直接匹配
      </Remember>
    );
  }
  if (!isFromMemory(row) || decision.isForgotten || state === 'added') return null;
  return (
    <Line>
      <Muted>这是以前采购时记住的商品</Muted>
      <Button $variant="quiet" $size="small" onClick={() => void actions.forget(plan)}>
        不再记住
      </Button>
    </Line>
  );
}

export function MatchCell({ plan, actions }: CellProps): ReactNode {
  const { index, row, decision, goods, notes } = plan;
  const options = shownOptions(row, decision);
  const match = options.length === 0 ? optionInForce(row, decision) : undefined;

  return (
    <Cell>
      {match ? (
        <div>
          <GoodsLink goods={match.goods} />
          <GoodsFacts goods={match.goods} terms={match.terms} way={wayText(row, decision)} />
        </div>
      ) : (
        <Doubt plan={plan} actions={actions} />
      )}
      <OptionList
        label="候选商品"
        options={options}
        chosenId={goods?.id}
        hasKeys
        onChoose={(choice) => actions.dispatch({ type: 'chosen', index, choice })}
      />
      {notes.length > 0 && <Notes>{notes.join('；')}</Notes>}
      <Memory plan={plan} actions={actions} />
    </Cell>
  );
}

const Cell = styled.div`
  display: grid;
  grid-area: match;
  grid-template-columns: minmax(0, 1fr);
  gap: ${space.xs};
`;

const Reason = styled.span`
  font-size: ${fontSize.sm};
`;

const Notes = styled.p`
  color: ${color.orange};
  font-size: ${fontSize.sm};
`;

const Remember = styled(Choice)`
  justify-self: start;
  font-size: ${fontSize.xs};
`;
