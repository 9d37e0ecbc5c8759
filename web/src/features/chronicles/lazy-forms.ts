import { lazyExport } from '../../components/lazy-export';

export const NewEntryForm = lazyExport(() => import('./entry-forms'), 'NewEntryForm');
export const NewDiaryEntryForm = lazyExport(() => import('./entry-forms'), 'NewDiaryEntryForm');
export const EditEntryForm = lazyExport(() => import('./entry-forms'), 'EditEntryForm');
export const NewChronicleForm = lazyExport(() => import('./chronicle-forms'), 'NewChronicleForm');
export const EditChronicleForm = lazyExport(() => import('./chronicle-forms'), 'EditChronicleForm');
