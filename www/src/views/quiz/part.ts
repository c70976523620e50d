import { page } from '../../ui/page';
import { createQuiz } from './state';

export const quizzing = createQuiz(page);
