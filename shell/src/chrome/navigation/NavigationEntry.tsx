import { isLocalPath, isUnder, paths, type NavItem } from '@yaohang/shared/contract';
import { color, ContentLink, fontSize, media, space } from '@yaohang/shared/ui';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { useDisclosure } from '../hooks/useDisclosure';
import { useIsServed } from '../hooks/useIsServed';
import { LIST_PAGE } from '../list-pages';
import { Card } from '../parts/Card';
import { PlainButton } from '../parts/PlainButton';

/** Whether the page is at the link's path or below it, as `/yx/table` is below `/yx`. */
const isWithin = (pathname: string, { url }: { url: string }): boolean =>
  isLocalPath(url) && isUnder(url, pathname);

export function NavigationEntry({ entry }: { entry: NavItem }): ReactNode {
  const { pathname, search } = useLocation();
  const { isOpen, areaProps, triggerProps } = useDisclosure<HTMLLIElement>();
  const children = entry.children.filter(useIsServed());
  const hasChildren = children.length > 0;
  const page = LIST_PAGE.test(pathname) ? paths.list() : pathname;
  const isCurrent = [page + search, pathname + search].includes(entry.url);
  // A list belongs to the entry that has its filters, not to every entry that leads to `/list`.
  const holdsCurrent =
    page !== paths.list() && [entry, ...children].some((link) => isWithin(pathname, link));

  return (
    <Entry {...areaProps} aria-current={isCurrent ? 'page' : holdsCurrent || undefined}>
      <Name url={entry.url} newTab={entry.is_open}>
        {entry.image && <img src={entry.image} alt="" height={18} />}
        {entry.name}
      </Name>
      {hasChildren && (
        <Toggle {...triggerProps} aria-label={`${entry.name}的子菜单`}>
          <ChevronDown size={14} aria-hidden />
        </Toggle>
      )}
      {isOpen && hasChildren && (
        <Dropdown>
          {children.map(({ id, name, url }) => (
            <Child key={id} url={url} newTab={entry.is_open}>
              {name}
            </Child>
          ))}
        </Dropdown>
      )}
    </Entry>
  );
}

const Entry = styled.li`
  display: flex;
  flex: none;
  padding-inline: ${space.lg};

  &[aria-current] {
    color: ${color.brand};
  }
  :focus-visible {
    outline-offset: -2px;
  }
  ${media.narrow} {
    padding-inline: 10px;
  }
`;

const Name = styled(ContentLink)`
  display: flex;
  align-items: center;
  gap: ${space.xs};
  font-size: ${fontSize.lg};
  font-weight: 600;

  ${media.narrow} {
    font-size: ${fontSize.md};
  }
`;

const Toggle = styled(PlainButton)`
  width: 24px;
  margin-right: -${space.sm};
`;

const Dropdown = styled(Card)`
  top: 100%;
  display: grid;
  min-width: 128px;
  margin-left: -${space.lg};
  padding: ${space.xs} 0;
  border-start-start-radius: 0;
  border-start-end-radius: 0;

  ${media.phone} {
    left: 0;
    width: 100%;
    margin: 0;
  }
`;

const Child = styled(ContentLink)`
  padding: ${space.sm} ${space.lg};

  &:hover {
    background: ${color.brandTint};
  }
`;
