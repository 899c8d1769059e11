// Lists whatever is cramped, clipped or covered on the page as it stands.
() => {
  const faults = [];
  const scene = document.querySelector("dialog[open]") ?? document.querySelector("main:not([hidden])");
  const all = (selector) => [...scene.querySelectorAll(selector)].filter((part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest(".unseen"));
  const box = (part) => part.getBoundingClientRect();
  const name = (part) => `${part.className || part.tagName} "${part.textContent.slice(0, 30)}"`;
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
  const outside = (inner, outer) => Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const isTable = scene.matches(".table");

  for (const button of all("button")) {
    if (button.offsetHeight < 44) faults.push(`${name(button)} is ${button.offsetHeight} px high`);
    if (!button.ariaLabel && !button.textContent) faults.push(`${name(button)} has no label`);
    if (!isTable) continue;
    const { x, y, width, height } = box(button);
    if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.push(`${name(button)} is covered`);
    if (button.offsetWidth < 30) faults.push(`${name(button)} is ${button.offsetWidth} px wide`);
  }

  // Only a typed name may be cut short.
  const texts = document.createTreeWalker(scene, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (!parent.checkVisibility() || parent.closest(".unseen, bdi, .chair strong, .cards")) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const frame = parent.closest("button:not(.pile), .tag, .said, .pile-label, .fact, .call, .progress, .team, .chair, .note, .panel, .status, .sheet-frame");
    const spill = frame && Math.max(box(frame).left - text.left, text.right - box(frame).right);
    if (spill > 1) faults.push(`${name(parent)} spills out of its box`);
    if (isTable && outside(text, screen) > 0) faults.push(`${name(parent)} is off the screen`);
  }
  for (const part of all(".sheet-body, .lobby-body")) {
    if (part.scrollWidth > part.clientWidth) faults.push(`${name(part)} is too wide`);
  }
  if (!isTable) return faults;

  for (const part of all(".status, .question, .note")) {
    if (part.scrollHeight > part.clientHeight + 1) faults.push(`${name(part)} overflows`);
  }
  const held = all(".card").filter((card) => card.dataset.look !== "gone" && card.style.zIndex >= 45 && card.style.zIndex < 200);
  for (const panel of all(".question, .result, .note, .status, .tools")) {
    if (outside(box(panel), screen) > 0) faults.push(`${name(panel)} is off the screen`);
    for (const part of [...all(".name, .portrait, .tag"), ...held]) {
      if (overlap(box(panel), box(part)) > 3) faults.push(`${name(panel)} covers ${name(part)}`);
    }
  }
  return faults;
};
