import { color, fontSize, media, Page, radius, space } from '@yaohang/shared/ui';
import { CircleCheck, ClipboardList, ShoppingCart, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TitleBar } from './TitleBar';

const STEPS = [
  { title: '我的购物车', Icon: ShoppingCart },
  { title: '核对订单', Icon: ClipboardList },
  { title: '支付订单', Icon: Wallet },
  { title: '支付完成', Icon: CircleCheck },
] as const;

interface StepPageProps {
  title: (typeof STEPS)[number]['title'];
  /** Stands beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

/** One step of buying, under its title and a picture of the whole way. */
export function StepPage({ title, action, children }: StepPageProps): ReactNode {
  const current = STEPS.findIndex((step) => step.title === title);

  return (
    <Page>
      <TitleBar>
        <h1>{title}</h1>
        {action}
        <Steps aria-label="采购步骤">
          {STEPS.map((step, index) => (
            <Step
              key={step.title}
              aria-current={index === current ? 'step' : undefined}
              $isReached={index <= current}
            >
              <step.Icon size={32} />
              {step.title}
            </Step>
          ))}
        </Steps>
      </TitleBar>
      {children}
    </Page>
  );
}

const Steps = styled.ol`
  display: grid;
  grid-template-columns: repeat(${STEPS.length}, 1fr);
  width: 520px;
  margin-left: auto;

  ${media.phone} {
    width: 100%;
  }
`;

const Step = styled.li<{ $isReached: boolean }>`
  position: relative;
  display: grid;
  justify-items: center;
  gap: ${space.xs};
  color: ${({ $isReached }) => ($isReached ? color.brand : color.textSoft)};
  font-size: ${fontSize.sm};

  svg {
    padding: 7px;
    border-radius: ${radius.round};
    background: ${({ $isReached }) => ($isReached ? color.brandTint : color.page)};
  }
  &:not(:first-child)::before {
    content: '';
    position: absolute;
    top: 15px;
    right: calc(50% + 24px);
    width: calc(100% - 48px);
    height: 2px;
    background: ${({ $isReached }) => ($isReached ? color.brand : color.line)};
  }
  &[aria-current] {
    font-weight: 600;
  }
  &[aria-current] svg {
    background: ${color.brand};
    color: ${color.surface};
  }
`;
