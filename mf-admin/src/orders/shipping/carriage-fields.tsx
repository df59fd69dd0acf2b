import type { ControlProps, FormField } from '../../kit';
import { CarrierInput, TRACKING_HINT } from './CarrierInput';

export const CARRIAGE_FIELDS: FormField[] = [
  {
    name: 'carrier',
    label: '承运方',
    required: true,
    type: 'custom',
    render: (control: ControlProps<string>) => <CarrierInput {...control} />,
  },
  { name: 'tracking_number', label: '运单号', hint: TRACKING_HINT },
];
