// Runs in the page, for checks.py: lists what is wrong with the layout as it stands.
(() => {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role="button"]';
  const SCORES = "[data-score]";
  const TOUCH = 44;
  const SLACK = 1.5;
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX", scroll: "scrollLeft" },
    { from: "top", to: "bottom", overflow: "overflowY", scroll: "scrollTop" },
  ];

  const style = (element) => getComputedStyle(element);
  const boxOf = (element) => element.getBoundingClientRect();
  const length = (box, { from, to }) => box[to] - box[from];
  const scrolls = (element, axis) => /auto|scroll/.test(style(element)[axis.overflow]);
  const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  /** From `element` outwards, as far as anything can clip it. */
  function* lineage(element) {
    for (let each = element; each && each !== document.body; each = each.parentElement) {
      yield each;
      if (style(each).position === "fixed") return;
    }
  }

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ![...lineage(element)].some((each) => style(each).clipPath === "inset(50%)");

  /** What is left of `box` inside the screen and all that clips it, from `parent` outwards. */
  function visiblePart(box, parent, clips = () => true) {
    const part = { left: box.left, right: box.right, top: box.top, bottom: box.bottom };
    for (const axis of AXES) {
      const frames = [...lineage(parent)]
        .filter((each) => style(each)[axis.overflow] !== "visible" && clips(each))
        .map(boxOf);
      if (clips(document.body)) frames.push(new DOMRect(0, 0, innerWidth, innerHeight));
      part[axis.from] = Math.max(part[axis.from], ...frames.map((frame) => frame[axis.from]));
      part[axis.to] = Math.min(part[axis.to], ...frames.map((frame) => frame[axis.to]));
    }
    return part;
  }

  const partOf = (element) =>
    visiblePart(boxOf(element), element.matches("dialog") ? null : element.parentElement);
  const isEmpty = (part) => AXES.some((axis) => length(part, axis) <= 0);

  /** Scrolls only what a finger can, unlike `scrollIntoView`. */
  function scrollTo(element) {
    const page = document.scrollingElement;
    for (const parent of [...lineage(element.parentElement), page]) {
      for (const axis of AXES.filter((each) => parent === page || scrolls(parent, each))) {
        const box = boxOf(element);
        const frame = parent === page ? new DOMRect(0, 0, innerWidth, innerHeight) : boxOf(parent);
        const offCentre = box[axis.from] + box[axis.to] - frame[axis.from] - frame[axis.to];
        parent.scrollBy({ [axis.from]: offCentre / 2, behavior: "instant" });
      }
    }
  }

  function isCut(element, part) {
    return AXES.some((axis) => {
      const whole = length(boxOf(element), axis);
      // What is longer than its scroller is read by scrolling, if enough of it shows to press.
      const isScrolled = [...lineage(element.parentElement)].some(
        (parent) => scrolls(parent, axis) && length(boxOf(parent), axis) < whole,
      );
      return length(part, axis) < (isScrolled ? Math.min(whole, TOUCH) : whole) - SLACK;
    });
  }

  /** Only a name, which is in a <bdi>, may be shortened. */
  function hasCutWords(element) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (texts.nextNode()) {
      const parent = texts.currentNode.parentElement;
      if (parent.closest("bdi, svg, option, textarea") || !isShown(parent)) continue;
      range.selectNodeContents(texts.currentNode);
      const box = boxOf(range);
      const own = visiblePart(box, parent, (each) => element.contains(each));
      // A font's box is taller than its letters.
      const spare = Number.parseFloat(style(parent).fontSize) / 2;
      if (box.height && length(own, AXES[1]) < box.height - spare) return true;
      if (box.width && length(visiblePart(box, parent), AXES[0]) < box.width - SLACK) return true;
    }
    return false;
  }

  const solid = new CSSStyleSheet();
  solid.replaceSync("body :not(svg *) { pointer-events: auto !important }");

  function pointsOn(element, { left, right, top, bottom }) {
    // A drawing's shape may fill only the middle of its box.
    const shares = element instanceof SVGElement ? [0.5] : [0.5, 0.25, 0.75];
    return shares.flatMap((across) =>
      shares.map((down) => [left + (right - left) * across, top + (bottom - top) * down]),
    );
  }

  const isKin = (element, other) => element.contains(other) || other.contains(element);

  /** What would take a tap meant for `element`. */
  function thief(element, part) {
    const hits = pointsOn(element, part).map((point) => document.elementFromPoint(...point));
    return hits.find((hit) => hit && !isKin(element, hit));
  }

  /** What is painted over `element`, even if taps pass through it. Needs the `solid` sheet. */
  function veil(element, part) {
    const isPainted = (other) =>
      style(other).backgroundColor !== "rgba(0, 0, 0, 0)" && style(other).opacity !== "0";
    return pointsOn(element, part)
      .flatMap((point) => {
        const pile = document.elementsFromPoint(...point);
        return pile.slice(
          0,
          Math.max(
            0,
            pile.findIndex((other) => isKin(element, other)),
          ),
        );
      })
      .find(isPainted);
  }

  function nameOf(element) {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 40);
    return `${[element.localName, ...element.classList].join(".")} "${words}"`;
  }

  /** Whatever is in front: a dialog, the sheet of moves and chat, the result, or the page. */
  function inFront(selector, ignored) {
    const sheet = document.querySelector("#panel");
    const isSheetUp = sheet?.checkVisibility() && style(sheet).position === "absolute";
    const front = [...document.querySelectorAll(":modal")].at(-1) ?? (isSheetUp ? sheet : document);
    const isBoardBehind = document.querySelector("#result")?.checkVisibility();
    return [...front.querySelectorAll(selector)].filter(
      (element) =>
        isShown(element) &&
        !(isBoardBehind && element.closest("#board")) &&
        !(ignored && element.closest(ignored)),
    );
  }

  function isSmall(control) {
    const isInSentence = control.matches("a") && style(control).display === "inline";
    const { width, height } = boxOf(control);
    return !isInSentence && Math.min(width, height) < TOUCH - 0.5;
  }

  function faultOf(element) {
    scrollTo(element);
    const part = partOf(element);
    if (isEmpty(part)) return "is out of reach";
    if (isCut(element, part)) return "is cut off";
    if (hasCutWords(element)) return "has its words cut off";
    if (element.matches(SCORES) && !element.matches(CONTROLS)) return null;
    const { width, height } = boxOf(element);
    if (isSmall(element)) return `is under 44 px (${Math.round(width)} × ${Math.round(height)})`;
    const cover = thief(element, part);
    return cover && `is covered by ${nameOf(cover)}`;
  }

  function veiled(elements) {
    document.adoptedStyleSheets.push(solid);
    const faults = elements.map((element) => {
      scrollTo(element);
      const cover = veil(element, partOf(element));
      return cover && `${nameOf(element)} is covered by ${nameOf(cover)}`;
    });
    document.adoptedStyleSheets.pop();
    return faults;
  }

  async function focusFault() {
    const isInSight = () => !isEmpty(partOf(document.activeElement));
    // A board may need a frame to bring it into view.
    if (!isInSight()) await nextFrame();
    return !isInSight() && `focus leaves the screen at ${nameOf(document.activeElement)}`;
  }

  async function layoutFaults(ignored) {
    await nextFrame();
    const [focused, everything] = [document.activeElement, [...document.querySelectorAll("*")]];
    const positions = everything.map((each) => [each, each.scrollLeft, each.scrollTop]);
    const targets = inFront(`${CONTROLS}, ${SCORES}`, ignored)
      .filter((element) => element.matches(CONTROLS) || element.textContent)
      .map((box) => (box.matches("[type=checkbox], [type=radio]") && box.labels[0]) || box);
    const found = targets.map((element) => [element, faultOf(element)]);
    const faults = [
      ...found.map(([element, fault]) => fault && `${nameOf(element)} ${fault}`),
      ...veiled(found.flatMap(([element, fault]) => (fault ? [] : element))),
    ];
    focused.blur();
    for (const stop of inFront(`${CONTROLS}, [tabindex]`, ignored)) {
      if (stop.tabIndex < 0) continue;
      stop.focus();
      if (document.activeElement === stop) faults.push(await focusFault());
    }
    document.activeElement.blur();
    focused.focus({ preventScroll: true });
    for (const [each, left, top] of positions) {
      if (each.scrollLeft !== left || each.scrollTop !== top) each.scrollTo(left, top);
    }
    return faults.filter(Boolean);
  }

  return { layoutFaults, focusFault };
})();
