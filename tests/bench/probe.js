// Runs in the window, and times it with the page's own clock.

/** A message posted during a frame's callbacks arrives once that frame has been laid out and painted. */
function afterPaint(done) {
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(null);
  });
}

let listening = new AbortController();

/** Adds to `window.delays` the time from each key to what `wait` waits for. */
function timeKeys(wait) {
  listening.abort();
  listening = new AbortController();
  window.delays = [];
  const onKey = ({ target, timeStamp }) => wait(target, () => window.delays.push(performance.now() - timeStamp));
  addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
}

window.probe = {
  keysToPaint() {
    timeKeys((_, done) => addEventListener("input", () => afterPaint(done), { once: true }));
  },

  /** Each key changes the name of a mapped list, and the model's stage must show it. */
  keysToStage() {
    const stage = document.querySelector("[data-stage=model]");
    timeKeys((field, done) => {
      const observer = new MutationObserver(() => {
        if (!stage.textContent.includes(`"${field.value}":`)) return;
        observer.disconnect();
        afterPaint(done);
      });
      observer.observe(stage, { subtree: true, childList: true, characterData: true });
    });
  },

  /** Scrolls by `step` pixels at each frame, back and forth, and then gives the frames' times in `window.delays`. */
  scroll(selector, frames, step) {
    let pane = document.querySelector(selector);
    const scrolls = () => pane.scrollHeight > pane.clientHeight && /auto|scroll/.test(getComputedStyle(pane).overflowY);
    while (!scrolls()) pane = pane.parentElement;
    window.delays = [];
    const starts = [];
    requestAnimationFrame(function frame() {
      starts.push(performance.now());
      const before = pane.scrollTop;
      pane.scrollTop += step;
      if (pane.scrollTop === before) step = -step;
      if (starts.length <= frames) requestAnimationFrame(frame);
      else window.delays = starts.slice(1).map((start, index) => start - starts[index]);
    });
  },
};
