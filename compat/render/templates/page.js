"use strict";
// Names and messages are untrusted: they reach the page as text nodes only.
const data = JSON.parse(document.getElementById("data").textContent);
const dialog = document.getElementById("detail");
const SHAPES = new Set(["svg", "g", "path", "circle", "rect", "text"]);

function element(tag, attributes, ...children) {
  const node = SHAPES.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const tables = [...document.querySelectorAll("details")].map((section) => ({
  section,
  rows: [...section.querySelectorAll("tbody tr")].map((row) => ({
    row,
    text: [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase(),
  })),
}));

document.getElementById("search").addEventListener("input", (event) => {
  const words = event.target.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const { section, rows } of tables) {
    for (const { row, text } of rows) row.hidden = !words.every((word) => text.includes(word));
    const shown = rows.filter(({ row }) => !row.hidden).length;
    section.querySelector(".count").textContent = words.length ? `${shown} of ${rows.length}` : rows.length;
    if (words.length && shown) section.open = true;
  }
});

const alphabet = new Intl.Collator("en", { numeric: true });

function sortBy(title) {
  const table = title.closest("table");
  const sign = title.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of table.querySelectorAll("th")) other.removeAttribute("aria-sort");
  title.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const body = table.tBodies[0];
  const entries = [...body.rows].map((row) => {
    const cell = row.cells[title.cellIndex];
    const blank = cell.className === "unmeasured" || !cell.textContent.trim();
    return { row, blank, key: Number(cell.dataset.key), text: cell.textContent };
  });
  // What was not measured comes last in either direction.
  entries.sort((a, b) => a.blank - b.blank || sign * (isNaN(a.key - b.key) ? alphabet.compare(a.text, b.text) : a.key - b.key));
  body.replaceChildren();
  body.append(...entries.map(({ row }) => row));
}

for (const title of document.querySelectorAll("th")) title.addEventListener("click", () => sortBy(title));

function chart(label, curves, steps, judged, height) {
  const values = Object.values(curves).flat().filter((value) => value !== null);
  if (!values.length) return "";
  const low = Math.min(...values), high = Math.max(...values);
  const x = (step) => 100 + (steps > 1 ? (660 * step) / (steps - 1) : 330);
  const y = (value) => (high > low ? 12 + ((height - 44) * (high - value)) / (high - low) : height / 2 - 10);
  const text = (left, top, anchor, content) => element("text", { x: left, y: top, "text-anchor": anchor }, content);
  const svg = element("svg", { viewBox: `0 0 780 ${height}`, role: "img", "aria-label": label });
  if (judged !== null && judged < steps) {
    const left = Math.max(90, x(judged - 0.5));
    svg.append(element("rect", { class: "unjudged", x: left, y: 2, width: 770 - left, height: height - 24 }));
    svg.append(text(764, 18, "end", "not judged"));
  }
  svg.append(element("rect", { class: "frame", x: 90, y: 2, width: 680, height: height - 24 }));
  for (const value of new Set([low, high])) svg.append(text(84, y(value) + 4, "end", value.toPrecision(6)));
  for (const step of new Set([0, steps - 1])) svg.append(text(x(step), height - 6, "middle", `step ${step + 1}`));
  for (const [name, curve] of Object.entries(curves)) {
    // A loss that is not finite breaks the line.
    const path = curve.map((value, step) => (value === null ? "" : `${step && curve[step - 1] !== null ? "L" : "M"}${x(step)} ${y(value)}`));
    const dots = curve.map((value, step) => (value === null ? "" : element("circle", { cx: x(step), cy: y(value), r: 2.5 })));
    svg.append(element("g", { class: name }, element("path", { class: "curve", d: path.join("") }), ...dots));
  }
  return svg;
}

function lossCharts({ reference, candidate, judged }) {
  const steps = Math.max(reference.length, candidate.length);
  if (!steps) return [element("p", { class: "unmeasured" }, "Loss curves: not measured")];
  const gaps = candidate.map((loss, step) => (loss === null || (reference[step] ?? null) === null ? null : Math.abs(loss - reference[step])));
  const remark = (curve) => (!curve.length ? ", not measured" : curve.includes(null) ? `, not finite at step ${curve.indexOf(null) + 1}` : "");
  return [
    element("h3", {}, "Loss"),
    element("p", {},
      element("span", { class: "reference" }, `● ${data.reference} (reference${remark(reference)}) `),
      element("span", { class: "candidate" }, `● ${data.candidate} (candidate${remark(candidate)})`)),
    chart("Loss curves", { reference, candidate }, steps, judged, 190),
    gaps.some((gap) => gap !== null) ? element("h3", {}, "Difference") : "",
    chart("Difference of the losses", { difference: gaps }, steps, judged, 110),
  ];
}

const facts = (pairs) => element("dl", {}, ...pairs.flatMap(([label, line]) => [element("dt", {}, label), element("dd", {}, line)]));

function links(title, kind, numbers) {
  const link = (number) => element("a", { class: "name", href: `#${kind}-${number}` }, data[`${kind}s`][number].name);
  return numbers.length ? [element("h3", {}, title), element("ul", {}, ...numbers.map((number) => element("li", {}, link(number))))] : [];
}

const views = {
  model: (model) => [
    element("h2", {}, `${model.name}: `, element("span", { class: model.verdict }, model.verdict)),
    facts(model.facts),
    ...links("Findings", "finding", model.findings),
    ...lossCharts(model),
  ],
  finding: (finding) => [
    element("h2", {}, finding.name),
    facts(finding.facts),
    finding.repro ? element("h3", {}, "Reproducer: ", element("a", { href: finding.repro }, finding.repro)) : "",
    finding.script ? element("pre", {}, finding.script) : "",
    ...links(`Models that it fails (${finding.models.length})`, "model", finding.models),
  ],
};

// The address holds the open model or finding, so that Back works and a link can be shared.
const addressed = () => /^#(model|finding)-(\d+)$/.exec(location.hash) ?? [];

function showAddressed() {
  const [, kind, number] = addressed();
  const entry = kind && data[`${kind}s`][number];
  if (entry) {
    document.getElementById("detail-body").replaceChildren(...views[kind](entry));
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
  } else {
    dialog.close();
    const section = document.getElementById(location.hash.slice(1));
    if (section?.matches("details")) section.open = true;
  }
}

dialog.addEventListener("close", () => {
  if (!dialog.open && addressed().length) location.hash = "#tables";
});
window.addEventListener("hashchange", showAddressed);
showAddressed();
