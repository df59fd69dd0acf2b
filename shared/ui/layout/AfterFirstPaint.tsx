import { useDeferredValue, type ReactNode } from 'react';

interface AfterFirstPaintProps {
  /** Holds the children's place for that moment, so that nothing below them comes into view. */
  placeholder?: ReactNode;
  children: ReactNode;
}

/** Renders what is out of sight in the background, so that the first screen does not wait for it. */
export function AfterFirstPaint({ placeholder, children }: AfterFirstPaintProps): ReactNode {
  const isDue = useDeferredValue(true, false);
  return isDue ? children : placeholder;
}
