import type { Tab } from '../problems';
import { copyingLesson } from './copying';
import { scoringLesson } from './scoring';
import { stackingLesson } from './stacking';
import type { Stop } from './stop';

export const LESSONS: Record<Tab, Stop[]> = { '14499': copyingLesson, '23288': scoringLesson, '2116': stackingLesson };
