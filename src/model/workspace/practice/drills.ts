import { practiceMessages } from '../../messages/en/practice.js';
import type { Message } from '../../messages/message.js';
import { scoreKey } from '../../teaching/ids.js';
import type { Method, MethodStage } from '../../teaching/method.js';
import type { Work, Workspace } from '../store/workspace.js';
import { practiceFeature } from './feature.js';
import { scoresFeature } from './scores.js';
import type { Drill } from './state.js';

/** From this share of misses, a case is called weak. */
const WEAK = 0.3;

export interface DrillOnOffer {
  readonly drill: Drill;
  /** Its title, and how it has gone so far. */
  readonly label: Message;
  readonly isChosen: boolean;
}

/** The learner's choice, if the method has that, or else its first stage. */
export function chosenDrill(work: Work, { stages }: Method): Drill {
  const { drill } = practiceFeature.of(work);
  const stage = stages.find(({ id }) => id === drill?.stage);
  if (!drill || !stage) return { stage: stages[0].id };
  const fits = drill.anyCase
    ? stage.cases.length > 1
    : stage.cases.some(({ id }) => id === drill.case);
  return fits ? drill : { stage: stage.id };
}

/** All that can be practised of a stage. */
export function drillsOf(
  { work, person }: Workspace,
  method: Method,
  { id: stage, name, cases }: MethodStage,
): DrillOnOffer[] {
  const chosen = chosenDrill(work, method);
  const offer = (drill: Drill, title: Message): DrillOnOffer => {
    const known = drill.anyCase
      ? undefined
      : scoresFeature.of(person)[scoreKey(method.id, stage, drill.case)];
    return {
      drill,
      label: known
        ? practiceMessages.scored({ title, ...known, isWeak: known.missed >= WEAK })
        : title,
      isChosen:
        chosen.stage === stage && chosen.case === drill.case && !chosen.anyCase === !drill.anyCase,
    };
  };
  const anyCase = offer({ stage, anyCase: true }, practiceMessages.anyCase({ name }));
  return [
    offer({ stage }, practiceMessages.wholeStage({ name })),
    ...(cases.length > 1 ? [anyCase] : []),
    ...cases.map(({ id, title }) =>
      offer({ stage, case: id }, practiceMessages.oneCase({ title })),
    ),
  ];
}
