export { askForInvoice } from './ask';
export { invoiceHandlers } from './routes';
export { adjustInvoiceForRefund, requestInvoice } from './tasks';
