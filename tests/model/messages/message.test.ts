import { expect } from 'chai';
import { it } from 'node:test';
import { all, counted } from '../../../src/model/messages/en/grammar.js';
import { errorOf, messageOf } from '../../../src/model/messages/errors.js';
import { catalogue, inWords } from '../../../src/model/messages/message.js';

const messages = catalogue('example', {
  solved: 'It is solved.',
  left: ({ turns, faces }) => `${counted(turns, 'turn')} of ${all(faces)}`,
  stuck: ({ left }, say) => `Stuck, with ${say(left)} to go.`,
});

it('a message is plain data, also with another inside it', () => {
  const message = messages.stuck({ left: messages.left({ turns: 1200, faces: ['R', 'U', 'F'] }) });
  expect(inWords(structuredClone(message))).to.equal(
    'Stuck, with 1,200 turns of R, U and F to go.',
  );
  expect(messages.solved()).to.deep.equal({ code: 'example.solved' });
});

it('an error has English words and a code, and gives its message back', () => {
  const message = messages.left({ turns: 1, faces: ['R'] });
  const error = errorOf(RangeError, message);
  expect(error)
    .to.be.instanceOf(RangeError)
    .and.include({ message: '1 turn of R', code: 'example.left' });
  expect(messageOf(error)).to.deep.equal(message);
});

it("the platform's errors keep their own words", () => {
  expect(inWords(messageOf(Object.assign(new Error('No such file'), { code: 'ENOENT' })))).to.equal(
    'No such file',
  );
  expect(inWords(messageOf(new DOMException('Full', 'QuotaExceededError')))).to.equal('Full');
});
