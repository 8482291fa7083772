// Keeps a roll's itemised bonus and odds in step with its form. The server has drawn every case.

/** @param {HTMLFormElement} form */
function follow(form) {
  const chosen = new FormData(form);
  let bonus = 0;
  for (const addend of form.querySelectorAll("[data-amount]")) {
    if (!(addend instanceof HTMLElement)) continue;
    const { field, value = "", amount } = addend.dataset;
    addend.hidden = Boolean(field) && !chosen.getAll(field ?? "").includes(value);
    if (!addend.hidden) bonus += Number(amount);
  }
  // Hx is with somebody, so there are no odds until they are chosen.
  const hint = form.querySelector("[data-unaimed]");
  const unaimed = hint !== null && !chosen.has("target") && !chosen.has("targets");
  hint?.toggleAttribute("hidden", !unaimed);
  for (const odds of form.querySelectorAll("[data-bonus]")) {
    if (odds instanceof HTMLElement) odds.hidden = unaimed || Number(odds.dataset.bonus) !== bonus;
  }
}

function followAll() {
  for (const form of document.forms) if (form.querySelector(".forecast")) follow(form);
}

document.addEventListener("change", followAll);
// A new forecast may arrive in a form that is already half filled in.
new MutationObserver(followAll).observe(document.body, { childList: true, subtree: true });
followAll();
