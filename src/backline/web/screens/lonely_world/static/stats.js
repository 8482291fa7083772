// Says what a built survivor's stats add up to as they are chosen, long before the form is sent.

document.addEventListener("change", ({ target }) => {
  const spread = target instanceof Element ? target.closest(".totalled") : null;
  const output = spread?.querySelector("output");
  if (!(spread instanceof HTMLElement && output)) return;
  const total = [...spread.querySelectorAll("select")].reduce((sum, stat) => sum + Number(stat.value), 0);
  const over = total - Number(spread.dataset.most);
  const under = Number(spread.dataset.least) - total;
  const advice = over > 0 ? `: take ${over} away` : under > 0 ? `: add ${under}` : "";
  output.textContent = `They total ${total}${advice}.`;
  output.classList.toggle("wrong", Boolean(advice));
});
