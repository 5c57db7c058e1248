import type { CareerView } from '../../sim/protocol/career-messages.ts';
import type { DialogParts } from '../ui/dialog.ts';
import type { Office } from './office.ts';

/** One tab of the career's sheet. It is made when the sheet opens, keeps its own choices, and is drawn many times. */
export type Page = (office: Office, redraw: () => void) => (view: CareerView) => Omit<DialogParts, 'aside'>;
