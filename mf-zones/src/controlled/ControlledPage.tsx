import { paths } from '@yaohang/shared/contract';
import { BadgeCheck, KeyRound, MapPin, ShieldCheck } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Chips, PALETTES, ZonePage, type ZoneLook } from '../blocks';

export const ZONE_TITLE = '控销专区';
export const ALL_GOODS = `${paths.controlledSales}/list`;
const NEW_GOODS = `${paths.controlledSales}/new`;

const LOOK: ZoneLook = {
  palette: PALETTES.ink,
  pattern: 'diamonds',
  icons: [ShieldCheck, MapPin, KeyRound, BadgeCheck],
};

export const NO_GOODS = { title: '暂无控销品种', hint: '新的控销项目上线后会出现在这里。' };

const TABS = [
  { label: '控销项目', to: paths.controlledSales },
  { label: '全部品种', to: ALL_GOODS },
  { label: '控销新品', to: NEW_GOODS },
];

type ControlledPageProps = Omit<ComponentProps<typeof ZonePage>, 'look' | 'parents'>;

/** The frame that the zone's pages share. */
export function ControlledPage({ children, ...page }: ControlledPageProps): ReactNode {
  const { pathname } = useLocation();
  const parents =
    page.title === ZONE_TITLE ? [] : [{ label: ZONE_TITLE, to: paths.controlledSales }];
  const tabs = TABS.map((tab) => ({ ...tab, isCurrent: tab.to === pathname }));

  return (
    <ZonePage {...page} look={LOOK} parents={parents}>
      <Chips label="控销专区栏目" chips={tabs} size="large" />
      {children}
    </ZonePage>
  );
}
