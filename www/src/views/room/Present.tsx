import { AnswerText } from '../../ui/input/Answer';
import { common, screen } from '../../ui/page';
import { StagePanel } from '../../ui/stage/StagePanel';

export const Present = () => (
  <div class="columns present">
    <StagePanel />
    {screen.answer.value === 'shown' && screen.run.value && (
      <section class="revealed row card" aria-label={common().answer}>
        <h2>{common().answer}</h2>
        <AnswerText />
      </section>
    )}
  </div>
);
