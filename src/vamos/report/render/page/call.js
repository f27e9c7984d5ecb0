// One call. Text only ever becomes text nodes, never markup.
"use strict";

const MARKS = { pass: "✓", fail: "✗", spoiled: "!" };

/** An element from "tag.class.class", its children (falsy ones left out) and its properties. */
function el(name, children = [], properties = {}) {
  const [tag, ...classes] = name.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes);
  node.append(...[children].flat(Infinity).filter(Boolean));
  return node;
}

function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** A side's waveform, or, for a call without audio, a bar for each utterance. */
function waveform(call, side, kind, length) {
  const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  let shape;
  if (call.wave?.sides[side]) {
    const peaks = Array.from(atob(call.wave.sides[side]), (c) => 0.01 + c.charCodeAt(0) / 255);
    const x = (i) => ((i + 0.5) / peaks.length) * call.wave.seconds;
    const edge = (sign) => peaks.map((peak, i) => `${x(i)},${sign * peak}`);
    shape = `M${edge(-1).join("L")}L${edge(1).reverse().join("L")}Z`;
  } else {
    const bar = (line) => `M${line.t},-.3H${Math.max(line.end, line.t + length / 300)}V.3H${line.t}Z`;
    shape = call.lines.filter((line) => line.kind === kind).map(bar).join("");
  }
  const [image, path] = [svg("svg"), svg("path")];
  image.setAttribute("viewBox", `0 -1 ${length} 2`);
  image.setAttribute("preserveAspectRatio", "none");
  path.setAttribute("d", shape);
  image.append(path);
  return el(`div.lane.${kind}`, [el("small", kind), image]);
}

function timeline(call, length, seek) {
  const at = (seconds) => `${(100 * Math.min(seconds, length)) / length}%`;
  const pin = (kind, t, title, end) => {
    const node = el(`button.pin.${kind}`, [], { title: `${clock(t)} ${title}` });
    Object.assign(node.style, { left: at(t), width: end ? at(Math.min(end, length) - t) : "" });
    node.onclick = (event) => (event.stopPropagation(), seek(t));
    return node;
  };
  const of = (kind) => call.lines.filter((line) => line.kind === kind);
  const pins = [
    of("line").map((line) => pin("noise", line.t, line.text, line.end)),
    of("tool").map((line) => pin(line.error ? "refused" : "tool", line.t, line.text)),
    call.conditions
      .filter((c) => !c.passed)
      .map((c) => pin("failure", c.at_s ?? length, `${c.id}: ${c.reason}`)),
  ];
  const step = [1, 5, 10, 15, 30, 60, 120, 300].find((s) => length / s <= 10) ?? length / 10;
  const ticks = [];
  for (let t = 0; t < length * 0.96; t += step) ticks.push(el("span", clock(t), { style: `left: ${at(t)}` }));
  const node = el("div.timeline", [
    el("div.lane.pins", [el("small", "events"), pins]),
    waveform(call, 0, "caller", length),
    waveform(call, 1, "agent", length),
    el("div.lane.axis", ticks),
    el("div.playhead"),
  ]);
  node.onclick = (event) => {
    const box = node.getBoundingClientRect();
    seek(Math.max(0, ((event.clientX - box.left) / box.width) * length));
  };
  return node;
}

function transcriptLine(line, seek) {
  const heard = line.heard?.map(([words, differs]) => [differs ? el("mark", words) : words, " "]);
  const body =
    line.kind === "tool"
      ? el("details", [el(line.error ? "summary.warning" : "summary", line.text), el("pre", line.result)])
      : el("div", [
          el("p", line.text),
          line.meant && el("p.quiet", `meant: ${line.meant}`),
          heard && el("p.quiet", ["heard: ", ...heard]),
        ]);
  const start = el("button", el("time", clock(line.t)), { title: "Play from here" });
  const node = el(`div.line.${line.kind}`, [start, el("span.who", line.kind), body]);
  node.onclick = (event) => {
    if (!event.target.closest("details") && !String(getSelection())) seek(line.t);
  };
  return node;
}

function evidence(call, seek) {
  const verdict = (tone, mark, name, reason, t) =>
    el("div.verdict", [
      el(`span.${tone}`, mark),
      el("span", [el(tone === "pass" ? "span" : "strong", name), t != null && el("button", clock(t), { onclick: () => seek(t) })]),
      el(tone === "pass" ? "p.quiet" : "p", reason),
    ]);
  const change = (row) => [
    el("p", [el("strong", row.title), " ", el("small", clock(row.t))]),
    el("table.diff", row.cells.map(([name, was, now]) => el("tr", [el("td", name), el("td.bad", was), el("td.good", now)]))),
  ];
  const part = (title, nodes) => nodes.length > 0 && [el("h3", title), ...nodes];
  const condition = (c) => {
    const outcome = c.passed ? "pass" : "fail";
    const reason = [c.reason, c.reader && el("small", ` (${c.reader})`)];
    return verdict(c.unsure ? "warning" : outcome, MARKS[outcome] + (c.unsure ? "?" : ""), c.id + c.marks, reason, c.at_s);
  };
  return el("div", [
    part("Conditions", call.conditions.map(condition)),
    part("Doubts", call.doubts.map((doubt) => el("p.warning", doubt))),
    part("Reviews", call.reviews.map(([name, words]) => verdict("warning", "✎", name, words))),
    part("Findings", call.findings.map((f) => verdict("warning", "!", f.name, f.detail, f.at_s))),
    part("Row changes", call.rows.flatMap(change)),
    part("Commands", call.commands.map((command) => el("pre", command))),
  ]);
}

function showCall(entry) {
  const call = JSON.parse(document.getElementById(`data-${entry.number}`).textContent);
  const length = Math.max(call.seconds, call.wave?.seconds ?? 0, 1);
  const audio = call.audio && el("audio", [], { src: call.audio, controls: true, preload: "metadata" });
  const problems = el("p.warning", call.problems.join(" "));
  const lines = call.lines.filter((line) => line.kind !== "line");
  const rows = lines.map((line) => transcriptLine(line, seek));
  const transcript = el("div", [el("h3", "Transcript"), rows]);
  const axis = timeline(call, length, seek);
  let current;

  function follow(t) {
    axis.lastChild.style.left = `${(100 * t) / length}%`;
    const row = rows[lines.findLastIndex((line) => line.t <= t + 0.01)];
    if (row === current) return;
    current?.classList.remove("now");
    (current = row)?.classList.add("now");
    const top = row ? row.offsetTop - transcript.scrollTop : 0;
    if (top < 0 || top > transcript.clientHeight - 60) transcript.scrollTop += top - 60;
  }

  function seek(t) {
    follow(t);
    if (!audio) return;
    audio.currentTime = t;
    audio.play().catch(() => {}); // a missing file is reported by onerror
  }

  if (audio) {
    audio.ontimeupdate = () => follow(audio.currentTime);
    audio.onerror = () => problems.replaceChildren(`Cannot play ${call.audio.slice(0, 200)}. Keep the page where it was written, or use --embed-audio.`);
  }
  const facts = [`${entry.agent} on ${entry.channel}`, entry.persona, `repeat ${entry.repeat}`, `ended by ${call.ending}`, entry.tags.join(", ")];
  const heading = el("h2", [el(`span.${entry.outcome}`, `${MARKS[entry.outcome]} ${entry.outcome}`), entry.unsure && el("span.warning", " (unsure)"), " ", entry.scenario]);
  document.querySelector("#call audio")?.pause();
  document.getElementById("call").replaceChildren(
    el("div.title", [el("div", [heading, call.description && el("p", call.description), el("p.quiet", facts.filter(Boolean).join(" · ")), problems]), audio]),
    axis,
    el("div.columns", [transcript, evidence(call, seek)]),
  );
}
