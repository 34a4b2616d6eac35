// Lists what is wrong with the layout of the screen, or of its open dialog.
({ ignore, mayScroll, targetPx }) => {
  const SLACK_PX = 1.5;
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=button], [role=tab]";
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const page = document.documentElement;
  const faults = new Set();

  const label = (element) => {
    const words = element.getAttribute("aria-label") ?? element.textContent;
    return `<${element.localName} ${element.getAttribute("class") ?? ""}> ${words.slice(0, 30)}`;
  };
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    getComputedStyle(element).clipPath !== "inset(50%)" &&
    !element.closest(`.visually-hidden, option, ${ignore}`);
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const spills = (inner, outer, from, to) =>
    inner[from] < outer[from] - SLACK_PX || inner[to] > outer[to] + SLACK_PX;

  // What must stay whole and apart: every control, and every line of text.
  const things = [...root.querySelectorAll(CONTROLS)].filter(shown).map((element) => ({
    element,
    control: true,
    box: (element.closest("label") ?? element).getBoundingClientRect(),
  }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !shown(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    for (const { left, right, top, height } of range.getClientRects()) {
      // A font's box is taller than its letters.
      const box = { left, right, top: top + height * 0.2, bottom: top + height * 0.8 };
      if (right - left > SLACK_PX) things.push({ element, control: false, box });
    }
  }

  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");
  if (!mayScroll && page.scrollHeight > page.clientHeight) {
    faults.add(`the page scrolls by ${page.scrollHeight - page.clientHeight} px`);
  }
  for (const element of [root, ...root.querySelectorAll("*")].filter(scrolls).filter(shown)) {
    const down = element.scrollHeight - element.clientHeight;
    if (element.scrollWidth > element.clientWidth + 1) faults.add(`${label(element)} scrolls sideways`);
    if (!mayScroll && down > 1) faults.add(`${label(element)} scrolls by ${down} px`);
  }

  for (const thing of things) {
    const { element, control, box } = thing;
    const inSentence = getComputedStyle(element).display === "inline";
    if (control && !inSentence && Math.min(box.width, box.height) < targetPx - 0.5) {
      faults.add(`${label(element)} is ${Math.round(box.width)}x${Math.round(box.height)} px`);
    }
    const inner = control ? element.parentElement : element;
    for (let outer = inner; outer && outer !== document.body; outer = outer.parentElement) {
      const holdsText = !control && outer.matches(`${CONTROLS}, .panel, .chip`);
      if (getComputedStyle(outer).overflow === "visible" && !holdsText) continue;
      const frame = outer.getBoundingClientRect();
      if (scrolls(outer)) thing.scroller ??= outer;
      const tooTall = !thing.scroller && spills(box, frame, "top", "bottom");
      if (tooTall || spills(box, frame, "left", "right")) {
        faults.add(`${label(element)} is cut off by ${label(outer)}`);
      }
      if (outer === root) break;
    }
    const bottom = mayScroll ? Infinity : page.clientHeight;
    const screen = { left: 0, right: page.clientWidth, top: -scrollY, bottom };
    if (spills(box, screen, "left", "right") || (!thing.scroller && spills(box, screen, "top", "bottom"))) {
      faults.add(`${label(element)} is off the screen`);
    }
  }

  const holds = (a, b) => a.control && (a.element.closest("label") ?? a.element).contains(b.element);
  things.forEach((a, index) => {
    for (const b of things.slice(index + 1)) {
      if (a.element === b.element || a.scroller !== b.scroller || holds(a, b) || holds(b, a)) continue;
      const across = shared(a.box, b.box, "left", "right");
      if (Math.min(across, shared(a.box, b.box, "top", "bottom")) > SLACK_PX) {
        faults.add(`${label(a.element)} overlaps ${label(b.element)}`);
      }
    }
  });
  return [...faults];
}
