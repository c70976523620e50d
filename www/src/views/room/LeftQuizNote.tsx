import { Button } from '../../ui/common/Button';
import { common, navigation } from '../../ui/page';
import { teach } from './words';

export const LeftQuizNote = ({ link }: { link: string }) => (
  <div class="message note row" role="status">
    <p>{teach().leftQuiz}</p>
    <Button variant="primary" onClick={() => navigation.open(link)}>
      {teach().backToQuiz}
    </Button>
    <Button variant="quiet" icon="close" label={common().close} onClick={navigation.forgetQuiz} />
  </div>
);
