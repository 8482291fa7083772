// The TV can't scroll, so an element with data-fit shrinks its content until it fits.
// Its style must size that content with var(--fit).

const SMALLEST = 0.4;
const STEP = 0.05;

export function fit() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    if (!(box instanceof HTMLElement)) continue;
    let scale = 1;
    do {
      box.style.setProperty("--fit", String(scale));
      scale -= STEP;
    } while (scale >= SMALLEST && overflows(box));
  }
}

// offsetHeight, unlike scrollHeight, is not stretched by an entrance animation.
/** @param {HTMLElement} box */
function overflows(box) {
  return [...box.children].some(
    (child) => child instanceof HTMLElement && child.offsetHeight > box.clientHeight,
  );
}

addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
