import { displayFen, displayYuan, toFen, type CombinationOffer } from '@yaohang/shared/contract';
import { color, endText, fontSize, media, Meter, Muted, Price } from '@yaohang/shared/ui';
import { radius, space } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { zoneColor } from '../blocks';
import { BuySets } from './BuySets';
import { PartTiles } from './PartTiles';

/** Two cards across the page. */
export const SET_CARD_WIDTH = 520;

function termsOf({ cap, ends_at }: CombinationOffer): string {
  const terms = [
    cap && `每家限购 ${cap.number} 套${cap.left < cap.number ? `，还可购 ${cap.left} 套` : ''}`,
    endText(ends_at),
  ];
  return terms.filter(Boolean).join(' · ');
}

function SetCard({ combination }: { combination: CombinationOffer }): ReactNode {
  const { name, summary, price, base_amount: apart, quota, parts } = combination;
  const saving = price && apart ? toFen(apart) - toFen(price) : 0;
  const hasGift = parts.some((part) => part.is_gift);

  return (
    <Card aria-label={name}>
      <Head>
        <div>
          <h3>{name}</h3>
          {summary && <p>{summary}</p>}
        </div>
        {saving > 0 && (
          <Saving>
            {hasGift ? '连赠品省' : '每套省'} {displayFen(saving)}
          </Saving>
        )}
      </Head>
      <PartTiles parts={parts} />
      <Terms>
        <Muted>{termsOf(combination)}</Muted>
        {quota && (
          <Meter label="已售进度" value={quota.number - quota.left} max={quota.number}>
            限量 {quota.number} 套，还剩 {quota.left} 套
          </Meter>
        )}
      </Terms>
      <Foot>
        {price === null ? (
          <Muted>组合价仅对可采购的客户显示</Muted>
        ) : (
          <p>
            <Muted>组合价</Muted> <Price value={price} size="xxl" /> <Muted>/套</Muted>{' '}
            {apart && saving > 0 && (
              <Muted>
                单买 <s>{displayYuan(apart)}</s>
              </Muted>
            )}
          </p>
        )}
        <BuySets combination={combination} />
      </Foot>
    </Card>
  );
}

export const renderSet = (combination: CombinationOffer): ReactNode => (
  <SetCard combination={combination} />
);

const Card = styled.article`
  display: flex;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: 12px;
  background: ${color.surface};
`;

const Band = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: ${space.sm} ${space.lg};
  padding: ${space.md} ${space.lg};

  ${media.phone} {
    padding-inline: ${space.md};
  }
`;

const Head = styled(Band)`
  background: ${zoneColor.tint};
  overflow-wrap: anywhere;

  > div {
    flex: 1 1 200px;
  }
  h3 {
    color: ${zoneColor.deep};
    font-size: ${fontSize.lg};
  }
  p {
    color: ${zoneColor.main};
    font-size: ${fontSize.sm};
  }
`;

const Saving = styled.strong`
  padding: 2px ${space.md};
  border-radius: ${radius.round};
  background: ${zoneColor.main};
  color: ${zoneColor.glow};
  font-size: ${fontSize.sm};
`;

const Terms = styled(Band)`
  --meter-fill: ${zoneColor.main};
  min-height: 40px;
  padding-block: 0 ${space.md};

  > div {
    flex: 0 1 200px;
  }
`;

const Foot = styled(Band)`
  min-height: 64px;
  border-top: 1px dashed ${color.lineStrong};
`;
