import { render } from "../kit/dom.js";
import { drawChart } from "./charts/chart.js";

document.querySelector("#print")?.addEventListener("click", () => print());

for (const holder of /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll("[data-chart]")
)) {
  const { chart = "", title = "" } = holder.dataset;
  const draw = () => render(holder, drawChart(JSON.parse(chart), title, holder.clientWidth));
  draw();
  addEventListener("resize", draw);
}
