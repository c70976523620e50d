// What a teacher uses in the room. It loads as one, so that a clicker works as soon as anything shows.
import './lesson.css';
import './projector.css';

export { LeftQuizNote } from './LeftQuizNote';
export { LessonBar } from './LessonBar';
export { Overview } from './Overview';
export { Present } from './Present';
export { PresenterBar } from './PresenterBar';
export { TeachMenu } from './TeachMenu';
