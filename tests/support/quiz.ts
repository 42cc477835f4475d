/** The reply of a pupil who knows these pairs of texts, to a quiz's view. */
export function rightReply({ question }, pairs) {
  const place = question.prompts.findIndex(({ isMatched }) => !isMatched);
  const shown = question.prompts[place].face.text;
  const partners = pairs.flatMap(([a, b]) => (a === shown ? [b] : b === shown ? [a] : []));
  if (question.kind === 'type') return { place, given: partners[0] };
  const option = question.options.findIndex(({ face }) => partners.includes(face.text));
  return { place, given: `${option}` };
}

export const PETS = [
  ['der Hund', 'dog'],
  ['die Katze', 'cat'],
  ['die Maus', 'mouse'],
  ['die Schildkröte', 'turtle'],
];
