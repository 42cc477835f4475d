/**
 * Runs in the page. Names whatever scrolls sideways, and each text that is cut, leaves its control,
 * splits a word or lies on another. `own` are words that the user typed.
 */
export function misfitsIn(body, own = []) {
  const SLACK_PX = 1.5;
  /** These are meant to be scrolled sideways. */
  const WIDE = '.strip, .found, .tree, .marks-table';
  /** A line of moves, a summary and a list's value may end in an ellipsis, as may a user's own words. */
  const mayBeCut = (element, text) =>
    element.closest(
      '.candidates, .candidate, .blurb, .one-line, .line .summary, h2 + a, .styles',
    ) || own.some((word) => text.includes(word));
  const CONTROL = 'button, .button, label, [role=button], [role=radio]';
  const faults = new Set();
  const layer = [...body.querySelectorAll('.sheet')].pop() ?? body;
  const outside = (inner, outer, [low, high]) =>
    inner[low] < outer[low] - SLACK_PX || inner[high] > outer[high] + SLACK_PX;
  const [ACROSS, DOWN] = [
    ['left', 'right'],
    ['top', 'bottom'],
  ];
  const ancestorsOf = (element) =>
    element ? [element, ...ancestorsOf(element.parentElement)] : [];
  const boxesOf = (node, start = 0, end = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A line's box is taller than its letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 5,
        bottom: bottom - height / 5,
      }));
  };

  for (const element of [body.parentElement, body, layer, ...layer.querySelectorAll('*')]) {
    const scrolls =
      element.contains(body) || /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + 1 && !element.closest(WIDE))
      faults.add(`scrolls sideways: ${element.localName}.${element.className}`);
  }

  if (layer !== body && layer.getBoundingClientRect().top < 0) faults.add('the sheet is too tall');

  // A field does not show where its text ends, so that is measured.
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  for (const field of layer.querySelectorAll('select, input[placeholder]')) {
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? '' : field.placeholder);
    const { fontSize, fontFamily, paddingLeft, paddingRight, opacity } = getComputedStyle(field);
    pen.font = `${fontSize} ${fontFamily}`;
    const taken =
      Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight) + (field.options ? 16 : 0);
    if (
      field.checkVisibility() &&
      opacity > 0 &&
      !mayBeCut(field, text) &&
      pen.measureText(text).width > field.clientWidth - taken + SLACK_PX
    )
      faults.add(`is cut in its field: ${text}`);
  }

  const shown = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    const text = node.data.trim();
    const isHidden = parent.closest('.unseen, [inert], [data-card], .card, svg, textarea, select');
    if (
      !text ||
      isHidden ||
      !parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    )
      continue;
    const report = (fault) => faults.add(`${fault}: ${text}`);
    for (const { 0: word, index } of node.data.matchAll(/\p{sc=Latin}{4,}/gu)) {
      const isSplit =
        new Set(boxesOf(node, index, index + word.length).map(({ top }) => top)).size > 1;
      if (isSplit && !/\/\//.test(text)) report(`splits “${word}”`);
    }
    let boxes = boxesOf(node);
    const control = parent.closest(CONTROL)?.getBoundingClientRect();
    for (const ancestor of ancestorsOf(parent).filter((each) => !each.contains(body))) {
      const style = getComputedStyle(ancestor);
      const frame = ancestor.getBoundingClientRect();
      for (const [overflow, axis] of [
        [style.overflowX, ACROSS],
        [style.overflowY, DOWN],
      ]) {
        if (overflow === 'visible') continue;
        const isCut = boxes.some((box) => outside(box, frame, axis));
        if (isCut && /hidden|clip/.test(overflow) && !mayBeCut(parent, text)) report('is cut');
        boxes = boxes.filter((box) => !outside(box, frame, axis));
      }
    }
    if (boxes.some((box) => outside(box, { left: 0, right: innerWidth }, ACROSS)))
      report('leaves the screen');
    if (
      control &&
      boxes.some((box) => outside(box, control, ACROSS) || outside(box, control, DOWN))
    )
      report('leaves its control');
    shown.push(...boxes.map((box) => ({ box, text, element: parent })));
  }

  // A dialog or a bar with a background of its own may lie over what is behind it.
  const layerOf = (element) =>
    ancestorsOf(element).find((each) => {
      const { position, backgroundColor } = getComputedStyle(each);
      return /absolute|fixed|sticky/.test(position) && backgroundColor !== 'rgba(0, 0, 0, 0)';
    });
  const solids = [
    ...layer.querySelectorAll('[role=grid], .board, .primary, .outlined, .tools .icon'),
  ].map((element) => ({ box: element.getBoundingClientRect(), text: element.className, element }));
  const meet = (one, other, [low, high]) =>
    Math.min(one[high], other[high]) - Math.max(one[low], other[low]) > SLACK_PX;
  for (const [place, one] of shown.entries()) {
    for (const other of [...shown.slice(0, place), ...solids]) {
      if (!meet(one.box, other.box, ACROSS) || !meet(one.box, other.box, DOWN)) continue;
      if (!other.element.contains(one.element) && layerOf(one.element) === layerOf(other.element))
        faults.add(`lies on “${other.text}”: ${one.text}`);
    }
  }
  return [...faults];
}
