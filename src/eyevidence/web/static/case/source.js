// The side panel: the facts, places and rules behind what was clicked.
import { drawBlocks } from "../draw/blocks.js";
import { view } from "../lib/api.js";
import { dialog } from "../lib/forms.js";
import { dotted, english, eyeName, failure } from "../lib/parts.js";
import { fill, focus, h } from "../login/dom.js";
import { t } from "../login/language.js";
import { editLine } from "./changes.js";
import { factActions } from "./correction.js";

const SHOWN_AT_FIRST = 6;

/** Returns `open(grounds, nodes)`. When no source is open, the panel holds what `idle` gives. */
export function sourcePanel(panel, page, idle) {
  let chosen = [];
  const mark = (nodes) => {
    for (const node of chosen) node.classList.remove("chosen");
    for (const node of (chosen = nodes)) node.classList.add("chosen");
  };

  function close() {
    const [opener] = chosen;
    mark([]);
    fill(panel, idle());
    opener?.focus();
  }

  panel.addEventListener("keydown", (event) => event.key === "Escape" && close());
  return async (grounds, nodes) => {
    mark(nodes);
    const body = await view(`${page.path}/sources`, page.query, grounds).then(
      (found) => sources(found, page),
      failure,
    );
    if (chosen !== nodes) return;
    const heading = h("h2", t("source"));
    const cross = h(
      "button.quiet",
      { type: "button", "aria-label": t("close_source"), onclick: close },
      "✕",
    );
    const asked = dotted(...nodes.slice(0, 3).map(wordsOf));
    fill(
      panel,
      h(
        "div.source.stack",
        h("div.spread", heading, cross),
        asked && h("blockquote.asked", asked),
        body,
      ),
    );
    panel.scrollTop = 0;
    focus(heading, { preventScroll: true });
    nodes[0].scrollIntoView({ block: "nearest" });
  };
}

/** Without its reference marks. */
function wordsOf(node) {
  const parts = [...node.childNodes].filter((part) => part.nodeName !== "SUP");
  return parts
    .map((part) => part.textContent)
    .join(" ")
    .trim();
}

function sources({ facts, inputs, places, rules, references, assumption }, page) {
  const byId = new Map(inputs.map((fact) => [fact.id, fact]));
  const group = (title, items) =>
    items.length > 0 && h("section", h("h3", t(title)), shortened(items));
  return [
    group(
      "source_facts",
      facts.map((fact, i) => factItem(fact, byId, page, i === 0)),
    ),
    group(
      "source_places",
      places.map((place, i) =>
        folded(
          h("span.origin", place.origin),
          () => exhibits(place, {}, page),
          i + facts.length === 0,
        ),
      ),
    ),
    group(
      "source_rules",
      rules.map((rule, i) => ruleItem(rule, i === 0)),
    ),
    (references.length > 0 || assumption) &&
      h(
        "section",
        h("h3", t("source_references")),
        cited(references, assumption ? [assumption] : []),
      ),
  ];
}

function shortened(items) {
  if (items.length <= SHOWN_AT_FIRST + 1) return items;
  const rest = items.slice(SHOWN_AT_FIRST);
  const onclick = (event) => {
    event.target.replaceWith(...rest);
    rest[0].firstChild.focus();
  };
  const more = h(
    "button.quiet.compact",
    { type: "button", onclick },
    t("show_more", { count: rest.length }),
  );
  return [items.slice(0, SHOWN_AT_FIRST), more];
}

/** What is inside is made when it is first unfolded. */
function folded(summary, content, open) {
  const body = h("div.stack");
  const node = h("details", { open }, h("summary", summary), body);
  node.addEventListener("toggle", () => fill(body, content()), { once: true });
  return node;
}

function factItem(fact, byId, page, open) {
  const about = dotted(fact.eye && eyeName(fact.eye), fact.when);
  const summary = [
    h("span", fact.name, about && h("span.small", h("br"), about)),
    h("b", fact.flags.length > 0 && "! ", fact.value),
  ];
  const inputs = fact.inputs.map((id) => byId.get(id)).filter(Boolean);
  const reading = (each, i) => {
    const origin = h("span.origin", each.origin);
    const shown = () => each.source.file && exhibits(each, fact, page);
    return fact.readings.length > 1 && each.source.file
      ? folded([origin, h("b", each.value)], shown, i === 0)
      : [h("p.small", origin), shown()];
  };
  return folded(
    summary,
    () => [
      fact.flags.map((flag) => h("p.notice.caution", flag)),
      fact.edits.map((edit) => h("div.notice.neutral", editLine(edit))),
      factActions(fact, page),
      inputs.length > 0 &&
        h(
          "div",
          h("p.small", t("calculated_from")),
          inputs.map((input, i) => factItem(input, byId, page, i === 0)),
        ),
      fact.readings.map(reading),
    ],
    open,
  );
}

function exhibits({ source }, { concept, eye }, page) {
  const node = h("div.stack", { "aria-busy": "true" }, h("p.small", t("loading")));
  const scan = page.case.scans.findIndex(
    (s) => s.file === source.file && s.series === source.series,
  );
  const viewer =
    scan >= 0 &&
    h("a", { href: page.link("scans", { scan, frame: source.frame }) }, t("open_in_viewer"));
  view(`${page.path}/exhibits`, page.query, { source, concept, eye })
    .then((blocks) => [enlargeable(drawBlocks(blocks), page), viewer], failure)
    .then((content) => (fill(node, content).ariaBusy = null));
  return node;
}

function enlargeable(blocks, page) {
  for (const image of blocks.querySelectorAll("img")) {
    const onclick = () => dialog(image.alt, () => [page.patientLine(), image.cloneNode()], "wide");
    image.parentNode.append(
      h("button.zoom", { type: "button", title: t("enlarge"), onclick }, image),
    );
  }
  return blocks;
}

function ruleItem({ kind, name, condition, lines, references, assumptions }, open) {
  const summary = [
    h("span", name || kind, assumptions.length > 0 && " †"),
    name && h("span.small.whole", kind),
  ];
  const content = () => [
    condition && h("div", clause(condition)),
    lines.map((line) => h("p", line)),
    cited(references, assumptions),
  ];
  return folded(summary, content, open);
}

function clause({ text, parts }) {
  return [
    text,
    parts.length > 0 &&
      h(
        "ul.clause",
        parts.map((part) => h("li", clause(part))),
      ),
  ];
}

function cited(references, assumptions) {
  return h(
    "ul.cited",
    references.map((reference) => h("li", english(reference))),
    assumptions.map((why) => h("li", h("b", t("assumption")), " ", english(why))),
  );
}
