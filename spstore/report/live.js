// A store's text reaches the page only through textContent, or in the report, which the server has escaped.

const REFRESH_MS = 5000;
const PAUSE_MS = 80; // after a key, before asking
const LONGEST = 300; // characters of one text

const part = (id) => document.getElementById(id);
const main = document.querySelector("main");
const report = part("report").attachShadow({ mode: "open" }); // keeps the report's styles and ids to itself
const number = (value, digits = 0) => value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

async function get(path, parameters = {}) {
  const headers = { Authorization: `Bearer ${sessionStorage.getItem("token")}` };
  const response = await fetch(`${path}?${new URLSearchParams(parameters)}`, { headers, cache: "no-store" });
  if (response.status === 401) askForToken();
  if (!response.ok) throw new Error(response.status === 401 ? "That is not the token." : (await response.json()).error);
  return response.headers.get("Content-Type").startsWith("text/html") ? response.text() : response.json();
}

const about = (what, parameters) => get(`stores/${encodeURIComponent(part("store").value)}/${what}`, parameters);

function element(tag, text, className = "") {
  const textContent = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
  return Object.assign(document.createElement(tag), { textContent, className });
}

function table(header, rows, numeric = 0) {
  const made = document.createElement("table");
  if (header) made.insertRow().append(...header.map((name) => element("th", name)));
  for (const row of rows) {
    made.insertRow().append(...row.map((cell, at) => element(header || at ? "td" : "th", cell, at < numeric ? "n" : "")));
  }
  return made;
}

// Fill a place with what `draw` gives, or with why it failed, unless a later call has overtaken this one.
const latest = new Map();
async function fill(place, draw) {
  const turn = Symbol();
  latest.set(place, turn);
  const drawn = await draw().catch((error) => [element("small", error.message)]);
  if (latest.get(place) === turn) place.replaceChildren(...drawn);
}

async function drawMatches() {
  const { matches } = await about("match", { query: part("query").value, records: 1 });
  if (!matches.length) return [element("small", "No stored text explains that.")];
  const rows = matches.map((match) => [number(match.probability, 3), number(match.count), match.text]);
  return [table(["probability", "count", "text"], rows, 2)];
}

async function drawParse() {
  const parsed = await about("parse", { text: part("query").value });
  const verdict = parsed.cut_short ? "the search was cut short" : parsed.full ? "the grammar produces this text" : "partly spelled out";
  const facts = [
    ["bits", `${number(parsed.bits, 1)} (${verdict})`],
    ["nearest", parsed.nearest],
    ["words", parsed.words.join(" | ")],
    ["template", parsed.values.length && parsed.template],
    ["values", parsed.values.join(" | ")],
  ];
  return [table(null, facts.filter(([, value]) => value))];
}

function told(change) {
  if (change.value === null) return change.kind;
  if (change.slot === null) return `${change.kind} “${change.value}”`;
  return `${change.kind}: “${change.value}” in ${change.name ?? `slot ${change.slot}`}`;
}

async function drawChanges() {
  const changes = await about("changes", { top: 10 });
  if (!changes.length) return [element("small", "The log's last hour is like the twelve before.")];
  const rows = changes.map((change) => [...[change.bits, change.count, change.expected].map((n) => number(n)), told(change), change.template]);
  return [table(["bits", "count", "expected", "change", "template"], rows, 3)];
}

async function drawReport() {
  const page = new DOMParser().parseFromString(await about("report"), "text/html");
  return [page.querySelector("style"), ...page.body.children];
}

function answer() {
  part("answers").hidden = !part("query").value.trim();
  if (part("answers").hidden) return;
  fill(part("matches"), drawMatches);
  fill(part("parse"), drawParse);
}

let drawnGeneration;
function redraw() {
  part("redraw").hidden = true;
  drawnGeneration = undefined;
  report.replaceChildren(element("small", "Drawing the report…"));
  fill(report, drawReport);
}

async function refresh() {
  const status = await about("status");
  part("status").textContent = `${number(status.records)} records, ${number(status.queued)} waiting, generation ${status.generation}`;
  drawnGeneration ??= status.generation;
  part("redraw").hidden = drawnGeneration === status.generation;
  part("recent").hidden = status.symbols !== "log";
  if (!part("recent").hidden) await fill(part("changes"), drawChanges);
}

async function choose() {
  sessionStorage.setItem("store", part("store").value);
  redraw();
  answer();
  await refresh();
}

async function open() {
  const stores = await get("stores");
  part("entry").hidden = true;
  if (!stores.length) throw new Error("There is no store yet. Feed one, and load this page again.");
  part("store").replaceChildren(...stores.map(({ name }) => new Option(name, name, false, name === sessionStorage.getItem("store"))));
  main.hidden = part("store").hidden = false;
  part("query").focus();
  await choose();
}

function askForToken() {
  sessionStorage.removeItem("token");
  main.hidden = part("store").hidden = true;
  part("status").textContent = "";
  part("entry").hidden = false;
  part("token").focus();
}

async function telling(work) {
  const problem = await work().then(() => "", (error) => error.message);
  Object.assign(part("problem"), { textContent: problem, hidden: !problem });
}

part("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", part("token").value.trim());
  part("token").value = "";
  telling(open);
});
let typing;
part("query").addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(answer, PAUSE_MS);
});
part("store").addEventListener("change", () => telling(choose));
part("redraw").addEventListener("click", redraw);
report.addEventListener("click", (event) => {
  // A link's fragment does not reach into a shadow root.
  const link = event.target.closest("a")?.getAttribute("href");
  if (!link) return;
  event.preventDefault();
  report.getElementById(link.slice(1))?.scrollIntoView();
});

async function keepFresh() {
  if (!main.hidden && !document.hidden) await telling(refresh);
  setTimeout(keepFresh, REFRESH_MS);
}
keepFresh();
if (sessionStorage.getItem("token")) telling(open);
else askForToken();
