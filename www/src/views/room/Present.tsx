import { usePage, useWords } from '../../ui/context';
import { AnswerText } from '../../ui/input/Answer';
import { StagePanel } from '../../ui/stage/StagePanel';

export function Present() {
  const { screen } = usePage();
  const { common } = useWords();
  return (
    <div class="columns present">
      <StagePanel />
      {screen.answer.value === 'shown' && screen.run.value && (
        <section class="revealed row card" aria-label={common.answer}>
          <h2>{common.answer}</h2>
          <AnswerText />
        </section>
      )}
    </div>
  );
}
