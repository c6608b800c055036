// The field of `date`, `from` and `until`.
import type { Problem } from '../../../components/core/options.js';
import { readDates } from '../dates/reading.js';
import { fieldProblem, helpLine, Line, type FieldProps } from './fields.js';
import { __, components, date, h, type Drawn } from './wordpress.js';

/** Of a date or a time as a game reads it. It is no instant, so no zone may move it. */
export const inWords = (format: string, moment: string): string =>
  date.gmdateI18n(format, `${moment.slice(0, 10)}T${moment.slice(11) || '00:00'}:00Z`);

/* translators: a date with its weekday, in the letters of https://www.php.net/date */
export const FULL_DATE = __('l, F j, Y', 'arcade-elements');
/* translators: the same, with a time. */
const FULL_MOMENT = __('l, F j, Y, g:i a', 'arcade-elements');

/** Text, since people paste dates and add times. It says how it was read, and a calendar can fill it in. */
export function DateField(props: FieldProps): Drawn {
  const { control, value, onChange } = props;
  const name = control.name as 'date' | 'from' | 'until';
  const problems: Problem[] = [];
  const read = readDates({ [name]: value }, problems)[name];
  const [day, time] = read.split('T');
  const calendar = h(components.Dropdown, {
    key: 'calendar',
    popoverProps: { placement: 'left-start', shift: true },
    renderToggle: ({ isOpen, onToggle }: { isOpen: boolean; onToggle(): void }) =>
      h(
        components.Button,
        { variant: 'link', 'aria-expanded': isOpen, onClick: onToggle },
        __('Choose from a calendar', 'arcade-elements'),
      ),
    renderContent: ({ onClose }: { onClose(): void }) =>
      h(components.DatePicker, {
        currentDate: day ? `${day}T12:00:00` : undefined,
        onChange(picked: string): void {
          onChange(picked.slice(0, 10) + (time ? ` ${time}` : ''));
          onClose();
        },
      }),
  });
  return [
    h(Line, { key: 'typed', ...props }),
    problems.map(fieldProblem),
    h(
      'div',
      { key: 'read', style: { marginTop: 8 } },
      !!read && helpLine(inWords(time ? FULL_MOMENT : FULL_DATE, read)),
      calendar,
    ),
  ];
}
