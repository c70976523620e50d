// What a teacher uses in the room. It loads as one, so that a clicker works as soon as anything shows.
import './lesson.css';
import './projector.css';

export { Demo } from './Demo';
export { LeftQuizNote } from './LeftQuizNote';
export { LessonBar } from './LessonBar';
export { Overview } from './Overview';
export { Present } from './Present';
export { PresenterBar } from './PresenterBar';
export { SavedNote } from './SavedNote';
export { TeachMenu } from './TeachMenu';
