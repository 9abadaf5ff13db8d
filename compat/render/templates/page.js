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

// The address holds the search, the filters and what is open, by name, so that a link suits the next run's page too.
const address = () => new URLSearchParams(location.hash.slice(1));

function setAddress(changes, newEntry = false) {
  const state = address();
  for (const [name, value] of Object.entries(changes)) value ? state.set(name, value) : state.delete(name);
  const url = state.size ? `#${state}` : location.href.split("#")[0];
  // An entry remembers its place in the dialog, and how many entries the dialog has added.
  if (newEntry) {
    history.replaceState({ ...history.state, scroll: dialog.scrollTop }, "");
    history.pushState({ depth: kindOf(state) ? (history.state.depth ?? 0) + 1 : 0 }, "", url);
  } else history.replaceState(null, "", url);
  show();
}

const tables = [...document.querySelectorAll("details.table")].map((section) => {
  const labels = [...section.querySelectorAll("th")].map((title) => title.textContent);
  for (const cell of section.querySelectorAll("td:not([data-minor], :first-child)")) cell.dataset.label = labels[cell.cellIndex];
  const rows = [...section.querySelectorAll("tbody tr")].map((row) => ({
    row,
    verdict: row.dataset.verdict.split(" "),
    kind: row.dataset.kinds.split(" "),
    tier: [row.dataset.tier],
    text: [...[...row.cells].map((cell) => cell.textContent), row.dataset.words].join(" ").toLowerCase(),
  }));
  const filters = [];
  for (const [trait, label] of [["verdict", "Verdict"], ["kind", "Kind"], ["tier", "Tier"]]) {
    const present = data[`${trait}s`].filter((value) => rows.some((each) => each[trait].includes(value)));
    if (!present.length) continue;
    const key = `${section.dataset.title.toLowerCase()}.${trait}`;
    const select = element("select", {}, element("option", { value: "" }, "all"), ...present.map((value) => element("option", {}, value)));
    select.addEventListener("change", () => setAddress({ [key]: select.value }));
    section.querySelector(".filters").append(element("label", {}, `${label} `, select));
    filters.push({ trait, key, select });
  }
  return { section, rows, filters };
});

// A verdict or a kind means just that, and not any text that holds the word.
function fits({ verdict, kind, text }, word) {
  if (data.verdicts.includes(word)) return verdict[0] ? verdict.includes(word) : kind.some((each) => each.startsWith(word));
  return data.kinds.includes(word) ? kind.includes(word) : text.includes(word);
}

const search = document.getElementById("search");
search.addEventListener("input", () => setAddress({ q: search.value }));

function showRows(state) {
  if (search.value !== (state.get("q") ?? "")) search.value = state.get("q") ?? "";
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const { section, rows, filters } of tables) {
    for (const { key, select } of filters) select.value = state.get(key) ?? "";
    const chosen = filters.filter(({ key }) => state.get(key));
    for (const each of rows) {
      each.row.hidden = !words.every((word) => fits(each, word)) || !chosen.every(({ trait, key }) => each[trait].includes(state.get(key)));
    }
    const shown = rows.filter(({ row }) => !row.hidden).length, narrowed = words.length || chosen.length;
    section.querySelector(".count").textContent = narrowed ? `${shown} of ${rows.length}` : rows.length;
    if (narrowed && shown) section.open = true;
  }
}

for (const button of document.querySelectorAll("[data-to]")) {
  button.addEventListener("click", () => {
    const target = document.getElementById(button.dataset.to);
    target.focus();
    target.scrollIntoView();
  });
}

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

function chart(label, curves, numbers, judged, height) {
  const steps = numbers.length;
  const values = Object.values(curves).flat().filter((value) => value !== null);
  if (!values.length) return "";
  const low = Math.min(...values), high = Math.max(...values);
  // One unit is one pixel, so that the labels keep their size on a narrow screen.
  const width = document.getElementById("detail-body").clientWidth, [start, end] = [96, width - 4];
  const span = numbers.at(-1) - numbers[0];
  const x = (step) => start + 12 + (end - start - 24) * (span ? (numbers[step] - numbers[0]) / span : 0.5);
  const y = (value) => (high > low ? 12 + ((height - 44) * (high - value)) / (high - low) : height / 2 - 10);
  const text = (left, top, anchor, content) => element("text", { x: left, y: top, "text-anchor": anchor }, content);
  const svg = element("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label });
  if (judged !== null && judged < steps) {
    const left = judged ? (x(judged - 1) + x(judged)) / 2 : start;
    svg.append(element("rect", { class: "unjudged", x: left, y: 2, width: end - left, height: height - 24 }));
    svg.append(text(end - 6, 18, "end", "not judged"));
  }
  svg.append(element("rect", { class: "frame", x: start, y: 2, width: end - start, height: height - 24 }));
  for (const value of new Set([low, high])) svg.append(text(start - 6, y(value) + 4, "end", value.toPrecision(5)));
  for (const step of new Set([0, steps - 1])) svg.append(text(x(step), height - 6, step ? "end" : "start", `step ${numbers[step]}`));
  for (const [name, curve] of Object.entries(curves)) {
    // A loss that is not finite breaks the line.
    const path = curve.map((value, step) => (value === null ? "" : `${step && curve[step - 1] !== null ? "L" : "M"}${x(step)} ${y(value)}`));
    const dots = curve.map((value, step) => (value === null ? "" : element("circle", { cx: x(step), cy: y(value), r: (name === "reference" ? 6 : 2.5) * (steps > 24 ? 0.6 : 1) })));
    svg.append(element("g", { class: name }, element("path", { class: "curve", d: path.join("") }), ...dots));
  }
  return svg;
}

function lossCharts({ reference, candidate, judged, bridged, rates }) {
  const steps = Array.from({ length: Math.max(reference.length, candidate.length) }, (_, step) => step + 1);
  if (!steps.length) return [element("p", { class: "unmeasured" }, "Loss curves: not measured")];
  const gaps = candidate.map((loss, step) => (loss === null || (reference[step] ?? null) === null ? null : Math.abs(loss - reference[step])));
  const remark = (curve) => (!curve.length ? ", not measured" : curve.includes(null) ? `, not finite at step ${curve.indexOf(null) + 1}` : "");
  return [
    element("h3", {}, "Loss"),
    element("p", {},
      element("span", { class: "reference" }, `● ${data.reference} (reference${remark(reference)}) `),
      element("span", { class: "candidate" }, `● ${data.candidate} (candidate${bridged && candidate.length ? ", with its blockers bridged" : ""}${remark(candidate)})`)),
    chart("Loss curves", { reference, candidate }, steps, judged, 190),
    gaps.some((gap) => gap !== null) ? element("h3", {}, "Absolute difference of the losses") : "",
    chart("Difference of the losses", { difference: gaps }, steps, judged, 110),
    ...rates.flatMap(([label, numbers, reference, candidate]) => [
      element("h3", {}, `Learning rate: ${label}`),
      chart("Learning rates", { reference, candidate }, numbers, null, 150),
    ]),
  ];
}

const withCode = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));
const facts = (pairs) => element("dl", {}, ...pairs.flatMap(([label, line]) => [element("dt", {}, label), element("dd", {}, ...withCode(line))]));

function links(title, kind, names) {
  const link = (name) => element("a", { class: "name", href: `#${new URLSearchParams({ [kind]: name })}` }, name);
  return names.length ? [element("h3", {}, title), element("ul", {}, ...names.map((name) => element("li", {}, link(name))))] : [];
}

function reproducer({ repro, script }) {
  if (!script) return repro ? [element("h3", {}, "Reproducer: ", element("a", { href: repro }, repro))] : [];
  const copy = element("button", {}, "Copy"), text = element("pre", {}, script);
  // A page that is not served securely has no clipboard, but the selection can still be copied.
  copy.addEventListener("click", async () => {
    getSelection().selectAllChildren(text);
    await navigator.clipboard?.writeText(script).then(() => (copy.textContent = "Copied"), () => {});
  });
  const file = { href: `data:text/x-python;charset=utf-8,${encodeURIComponent(script)}`, download: repro.split("/").pop() };
  return [element("h3", {}, "Reproducer"), element("p", {}, copy, " ", element("a", file, "Download")), text];
}

const replyClasses = { agrees: "pass", differs: "wrong", unanswered: "inconclusive", "not applicable": "" };
function aspects(model) {
  const rows = model.aspects.flatMap(([aspect, reply, reason]) => {
    const [name, question] = data.aspects[aspect];
    const answer = element("span", { class: replyClasses[reply] }, reply);
    return [element("dt", {}, name), element("dd", {}, answer, ...withCode(reason && `: ${reason}`), element("small", {}, question))];
  });
  return rows.length ? [element("h3", {}, "What the verdict covers"), element("dl", { class: "aspects" }, ...rows)] : [];
}

const title = (...parts) => element("h2", { id: "detail-title", tabindex: "-1" }, ...parts);
const views = {
  model: (model) => [
    title(`${model.name}: `, element("span", { class: model.verdict }, model.verdict)),
    facts(model.facts),
    ...links("Findings", "finding", model.findings),
    ...lossCharts(model),
    ...aspects(model),
  ],
  finding: (finding) => [
    title(finding.name),
    facts(finding.facts),
    ...reproducer(finding),
    ...links(`Models that it fails (${finding.models.length})`, "model", finding.models),
  ],
};
const CLOSED = { model: "", finding: "" };
const kindOf = (state) => Object.keys(views).find((each) => state.has(each));
// In an address that was typed or pasted, the + of an id reads as a space.
const sameName = (name, asked) => name.replaceAll("+", " ") === asked.replaceAll("+", " ");

function show() {
  const state = address(), kind = kindOf(state);
  showRows(state);
  if (!kind) return dialog.close();
  if (!dialog.open) dialog.showModal();
  const [entries, asked] = [data[`${kind}s`], state.get(kind)];
  const entry = entries.find(({ name }) => name === asked) ?? entries.find(({ name }) => sameName(name, asked));
  const absent = [title(state.get(kind)), element("p", {}, `This run has no such ${kind}.`)];
  document.getElementById("detail-body").replaceChildren(...(entry ? views[kind](entry) : absent));
  document.getElementById("detail-title").focus();
  dialog.scrollTop = history.state?.scroll ?? 0;
}

// A link changes only its own part of the address, so the filters stay.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  setAddress({ ...CLOSED, ...Object.fromEntries(new URLSearchParams(link.hash.slice(1))) }, true);
  if (!dialog.open) document.querySelector("details[data-title=Models]")?.scrollIntoView();
});

// Closing goes back to the entry from which the dialog was opened, and leaves no copy of that.
let isClosing = false;
dialog.addEventListener("close", () => {
  if (dialog.open || !kindOf(address())) return;
  isClosing = Boolean(history.state?.depth);
  isClosing ? history.go(-history.state.depth) : setAddress(CLOSED);
});
window.addEventListener("popstate", () => {
  isClosing ? setAddress(CLOSED) : show();
  isClosing = false;
});
show();
