// What a problem's own address shows without the app. The build finds each `page.ts` in the problems' folders.
import type { Words } from '../words';

export interface ProblemPage {
  id: string;
  statement: Pick<Words['scoring'], 'title' | 'summary' | 'rules' | 'format' | 'output' | 'limits' | 'source'>;
  /** The words of its solution, the ideas among them. */
  solution: { lead: string };
  /** The die on its preview card is the one after this step of this input. */
  die: { input: string; step: number; hasPips: boolean };
}
