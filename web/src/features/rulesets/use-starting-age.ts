import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useCampaign } from '../../campaign/campaign-context';
import { dateReadingQuery } from '../../fields/date-reading';
import { useFormState } from '../../forms/form-context';

export interface SheetDates {
  born?: string | null;
  sheetDate?: string | null;
}

const PAUSE_MS = 300;

/** The year of the enclosing form's starting sheet, and the character's age in it, to within a year. */
export function useStartingAge(): { year: number; age: number | null } {
  const { present } = useCampaign().campaign;
  const { born, sheetDate } = useFormState<SheetDates>().values;
  const birthYear = useYear(born);
  const year = useYear(sheetDate ?? present?.label) ?? new Date().getFullYear();
  return { year, age: birthYear === null ? null : Math.max(0, year - birthYear) };
}

/** The middle of the years that a typed date covers. */
function useYear(date: string | null | undefined): number | null {
  const [text] = useDebouncedValue(date?.trim() ?? '', PAUSE_MS);
  const { data } = useQuery({ ...dateReadingQuery(text), enabled: text !== '' });
  const years = [data?.earliest, data?.latest].flatMap((day) => (day ? parseInt(day, 10) : []));
  const [first, last = first] = years;
  return first === undefined || last === undefined ? null : Math.round((first + last) / 2);
}
