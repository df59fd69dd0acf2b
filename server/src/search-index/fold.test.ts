import fc from 'fast-check';
import { fold } from './fold';

test('plain text folds as any other does', () => {
  const unit = fc.constantFrom(...'阿胶一鿿019aAgGlLxXzZ.*()/-');
  fc.assert(
    // The space, which is trimmed, takes the text the long way.
    fc.property(fc.string({ unit }), (text) => fold(text) === fold(`${text} `)),
    { seed: 1, numRuns: 1000 },
  );
});
