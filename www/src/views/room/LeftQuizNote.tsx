import { Button } from '../../ui/common/Button';
import { navigation, useCatalogue, useWords } from '../../ui/page';
import { TEACH } from './words';

export function LeftQuizNote({ link }: { link: string }) {
  const teach = useCatalogue(TEACH);
  return (
    <div class="message note row" role="status">
      <p>{teach.leftQuiz}</p>
      <Button variant="primary" onClick={() => navigation.open(link)}>
        {teach.backToQuiz}
      </Button>
      <Button variant="quiet" icon="close" label={useWords().common.close} onClick={navigation.forgetQuiz} />
    </div>
  );
}
