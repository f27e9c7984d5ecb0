// The list of calls: filtered as you type, and drawn a page at a time.

const PAGE = 100;
const entries = JSON.parse(document.getElementById("index").textContent);
const filters = document.getElementById("filters");
const list = document.getElementById("list");
const selects = [...filters.querySelectorAll("select")];
let chosen;

entries.forEach((entry, number) => {
  const { id, scenario, agent, channel, persona, stage, keywords } = entry;
  entry.number = number;
  entry.words = [id, scenario, agent, channel, persona, stage, entry.unsure ? "unsure" : "", ...keywords].join(" ").toLowerCase();
});

/** What an entry answers to in one of the menus. */
function valuesOf(entry, name) {
  return name === "outcome" && entry.unsure ? [entry.outcome, "unsure"] : [entry[name]];
}

function choose(entry) {
  chosen = entry;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  entry.button?.setAttribute("aria-current", "true");
  showCall(entry);
}

function listItem(entry) {
  const why = entry.outcome === "pass" ? "" : ` · ${entry.stage}`;
  entry.button = el("button", [
    el(`span.${entry.unsure ? "warning" : entry.outcome}`, MARKS[entry.outcome] + (entry.unsure ? "?" : ""), { title: entry.outcome }),
    el("span", entry.scenario),
    el("small", `${entry.agent} on ${entry.channel}${why}${entry.unsure ? " · unsure" : ""}`),
  ]);
  if (entry === chosen) entry.button.setAttribute("aria-current", "true");
  entry.button.onclick = () => {
    history.replaceState(null, "", `#${encodeURIComponent(entry.id)}`);
    choose(entry);
  };
  return entry.button;
}

function appendPage(rest) {
  list.append(...rest.slice(0, PAGE).map(listItem));
  if (rest.length <= PAGE) return;
  const more = el("button.more", el("span", `Show more (${rest.length - PAGE} left)`));
  more.onclick = () => (more.remove(), appendPage(rest.slice(PAGE)));
  list.append(more);
}

function filter() {
  const words = filters.elements.search.value.toLowerCase().split(/\s+/);
  const found = entries.filter(
    (entry) =>
      words.every((word) => entry.words.includes(word)) &&
      selects.every((select) => !select.value || valuesOf(entry, select.name).includes(select.value)),
  );
  document.getElementById("count").textContent = `${found.length} of ${entries.length} calls`;
  list.replaceChildren();
  appendPage(found);
}

for (const select of selects) {
  const values = [...new Set(entries.flatMap((entry) => valuesOf(entry, select.name)))].sort();
  select.append(...values.map((value) => new Option(value, value)));
}
filters.oninput = filter;
filters.onsubmit = (event) => event.preventDefault();
filter();
if (entries.length) {
  choose(entries.find((entry) => `#${encodeURIComponent(entry.id)}` === location.hash) ?? entries[0]);
}
