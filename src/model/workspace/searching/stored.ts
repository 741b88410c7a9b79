import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { fieldsOf, listOf, numbersBelow, textOf } from '../store/stored-fields.js';
import { readMessage, writeMessage } from '../store/stored-message.js';
import type { Search, SearchState } from './state.js';

const RESUMABLE = ['solution', 'name', 'scramble'] as const;

/** Progress is left out: a search that is taken up again begins from the start. */
function writeSearch(search?: Search): object | undefined {
  if (!search || search.goal === 'sequences') return;
  const { goal, optimal, arrows, name } = search;
  return { goal, optimal: !!optimal, arrows: !!arrows, name: name || undefined };
}

function readSearch(stored: unknown): Search | undefined {
  const fields = fieldsOf(stored);
  const goal = RESUMABLE.find((known) => known === fields.goal);
  return (
    goal && {
      id: {},
      goal,
      optimal: !!fields.optimal,
      arrows: !!fields.arrows,
      name: textOf(fields.name),
    }
  );
}

export function writeSearchState(state: SearchState): object | undefined {
  const retried = state.searchFailure && state.unfetched;
  const search = writeSearch(state.search ?? retried);
  const failure = retried ? undefined : writeMessage(state.searchFailure);
  const diagnosis = state.diagnosis?.map(({ message, facelets }) => ({
    message: writeMessage(message),
    facelets,
  }));
  return search || failure || diagnosis ? { search, failure, diagnosis } : undefined;
}

export function readSearchState(stored: unknown, { stickerCount }: Puzzle): SearchState {
  const fields = fieldsOf(stored);
  const faults = listOf(fields.diagnosis).flatMap((fault) => {
    const message = readMessage(fieldsOf(fault).message);
    const facelets = numbersBelow(fieldsOf(fault).facelets, stickerCount) ?? [];
    return message ? { message, facelets } : [];
  });
  return {
    search: readSearch(fields.search),
    searchFailure: readMessage(fields.failure),
    diagnosis: faults.length ? faults : undefined,
  };
}
