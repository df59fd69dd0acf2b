export * from './theme';
export * from './mixins';
export { useCountdown, useServerClock } from './clock';
export { endText, isStanding } from './end-text';
export { formatDay, formatTime } from './format-time';
export { GlobalStyle } from './GlobalStyle';
export { isComposing } from './keyboard';
export { useRefetchAt } from './use-refetch-at';

export { OddsTable } from './draw/OddsTable';

export { TABLE_FILES, TemplateButton } from './export/TemplateButton';
export { download, saveXlsx, type Cell } from './export/xlsx';
export { XlsxButton, type ExportSource } from './export/XlsxButton';

export { Callout } from './feedback/Callout';
export { Countdown } from './feedback/Countdown';
export { DeadEnd } from './feedback/DeadEnd';
export { Dialog } from './feedback/Dialog';
export { Meter } from './feedback/Meter';
export { NoticeHost } from './feedback/NoticeHost';
export { QueryView } from './feedback/QueryView';
export { EmptyState, ErrorState, Skeleton } from './feedback/states';
export { ToneIcon } from './feedback/ToneIcon';

export { Button, ButtonLink } from './forms/Button';
export { Checkbox, Choice, Input, Select, TextArea } from './forms/controls';
export { useCorrectionGuard } from './forms/correction-guard';
export { Field } from './forms/Field';
export { QuantityStepper } from './forms/QuantityStepper';

export { createArrivalButton } from './goods/arrival-button';
export { BuyControls, useBuyNumber } from './goods/BuyControls';
export { capText, leftOfCap } from './goods/describe';
export { expiryText, freeShippingOffer, packText, stockText, unitsText } from './goods/describe';
export { NearExpiry } from './goods/Expiry';
export { DealCard } from './goods/DealCard';
export { FavouriteButton } from './goods/FavouriteButton';
export { GoodsCard, GoodsGrid } from './goods/GoodsCard';
export { GoodsImage, Thumbnail } from './goods/GoodsImage';
export { GoodsTable } from './goods/GoodsTable';
export { GroupMeter } from './goods/GroupMeter';
export { Ladder } from './goods/Ladder';
export { MendLink } from './goods/MendLink';
export { firstNumberOf, resultsMark } from './goods/results-mark';
export { focusNextNumber, skipRows } from './goods/row-keys';
export { GoodsPrice, Price } from './goods/Price';
export { SetStepper } from './goods/SetStepper';
export { GoodsTags, Tag } from './goods/Tag';
export { TradeName } from './goods/TradeName';
export { unitPrice } from './goods/unit-price';

export {
  Column,
  FiguresTable,
  Muted,
  Page,
  Panel,
  PanelTitle,
  Table,
  VisuallyHidden,
} from './layout/boxes';
export { AfterFirstPaint } from './layout/AfterFirstPaint';
export { Breadcrumb, type Crumb } from './layout/Breadcrumb';
export { ContentLink } from './layout/ContentLink';
export { Pagination, usePageNumber } from './layout/Pagination';
export { PaperSheet, Particulars, PrintButton, ruledTable, Signatures } from './layout/paper';
export { Prose } from './layout/Prose';
export { Tabs, type Tab } from './layout/Tabs';
export { Timeline } from './layout/Timeline';

export { addressText } from './orders/address-text';
export { GroupProgress } from './orders/GroupProgress';
export { kindsText } from './orders/kinds-text';
export { invoiceDraftFrom, InvoiceFields, type InvoiceDraft } from './orders/InvoiceFields';
export { OrderCashback } from './orders/OrderCashback';
export { OrderLines, type ListedLine } from './orders/OrderLines';
export { OrderNotFound, parseOrderId } from './orders/OrderNotFound';
export { OrderSums } from './orders/OrderSums';
export { OutcomeDialog } from './orders/OutcomeDialog';
export { ReportLink } from './orders/ReportLink';
export { setBlocks, SetRow, setStartingAt } from './orders/SetRow';

export { RegionLists } from './regions/RegionLists';
export { RegionPicker } from './regions/RegionPicker';
export { useRegions } from './regions/use-regions';

export { useStatementMonth } from './statement/month';
export { StatementView } from './statement/StatementView';

export { FileChooser } from './uploads/FileChooser';
export { PhotoLinks } from './uploads/PhotoLinks';
export { Scans } from './uploads/Scans';

export { BankAccountFacts } from './transfers/BankAccountFacts';
export { SlipForm } from './transfers/SlipForm';
export { TransferList } from './transfers/TransferList';
