// What the locator finds, and what it needs of a program.
export type {
  FirstWrong,
  JudgedRule,
  Located,
  Match,
  OwnState,
  Probe,
  Quantity,
  Role,
  Rule,
  RuleState,
  TracedRun,
  WrongValue,
} from './generated/dice_judge';
