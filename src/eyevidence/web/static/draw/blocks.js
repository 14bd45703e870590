// Draws the blocks that reports are laid out in (reports/blocks.py), and a source's exhibits.
import { h } from "../login/dom.js";
import { t } from "../login/language.js";

/** With `open`, a block that has grounds is a button, which calls `open(grounds, nodes)`. */
export function drawBlocks(blocks, open) {
  let run = null;

  // Neighbours with the same grounds, such as the cells of a row, are one stop for the keyboard.
  function traced(node, { grounds }) {
    if (!grounds || !open) return node;
    const key = JSON.stringify(grounds);
    if (run?.key !== key) {
      run = { key, nodes: [] };
      node.role = "button";
      node.tabIndex = 0;
      node.addEventListener("keydown", press);
    }
    const { nodes } = run;
    nodes.push(node);
    node.classList.add("traced");
    node.addEventListener("click", () => open(grounds, nodes));
    return node;
  }

  const all = (list) => list.map((block) => traced(KINDS[block.kind](block), block));
  const apart = (list) => ((run = null), all(list));
  const KINDS = {
    heading: ({ text }) => h("h2", text),
    paragraph: ({ text, style, marks }) => h(`div.text.${style}`, text, marks && h("sup", marks)),
    bullets: ({ items }) =>
      h(
        "ul",
        items.map((item) => h("li", apart([item]))),
      ),
    figure,
    chain: ({ steps }) =>
      h(
        "div.chain",
        steps.map((step, i) => (i % 2 ? h("small", `${step} →`) : h("span", step))),
      ),
    box: ({ tone, blocks }) =>
      h(
        `div.box.${tone}`,
        blocks.map((block) => apart([block])),
      ),
    columns: ({ columns, widths }) =>
      h(
        "div.columns",
        columns.map((list, i) => styled(h("div", all(list)), "flex", widths[i] ?? 1)),
      ),
    table: (block) => grid(block, all, () => (run = null)),
    together: ({ blocks }) => h("section", all(blocks)),
    spare: ({ blocks }) => h("section", all(blocks)),
    passage,
    cells,
  };
  return h("div.blocks", all(blocks));
}

/** A sentence of the JSON report, as a block. */
export function sentenceBlock({ text, eye, rules, facts, citations, assumed, author }) {
  const grounds = rules.length + facts.length ? { eye, rules, facts, citations } : null;
  const marks = (assumed ? "†" : "") + (author === "model" ? "‡" : "");
  return { kind: "paragraph", text, style: "plain", marks, grounds };
}

/** As an image, an SVG can run no script and load nothing. */
export function picture({ svg, alt }) {
  return h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt });
}

function figure(block) {
  const node = h("div.figure", picture(block));
  return block.width ? styled(node, "maxWidth", `${block.width * 1.7}px`) : node;
}

function grid({ header, widths, rows, right }, all, startRow) {
  const total = widths.reduce((sum, width) => sum + width);
  const side = (column) => (right.includes(column) ? ".right" : "");
  const title = (text, i) => (text ? h(`th${side(i)}`, { scope: "col" }, text) : h("td"));
  const row = (cells) => (
    startRow(),
    h(
      "tr",
      cells.map((cell, i) => h(`td${side(i)}`, all(cell))),
    )
  );
  const node = h(
    "div.scroll",
    h(
      "table",
      h(
        "colgroup",
        widths.map((width) => styled(h("col"), "width", `${(100 * width) / total}%`)),
      ),
      header.length > 0 && h("thead", h("tr", header.map(title))),
      h("tbody", rows.map(row)),
    ),
  );
  if (!node.querySelector("[role=button]")) node.tabIndex = 0;
  return node;
}

function passage({ runs }) {
  const marked = ([text, role]) =>
    role ? h(`mark.${role}`, text, h("sup", t(`cue_${role}`))) : text;
  return h("blockquote.passage", runs.map(marked));
}

function cells({ columns, rows, marked }) {
  const cell = (number) => (text, i) =>
    h("td", marked.includes(columns[i] + number) ? h("mark.phrase", text) : text);
  return h(
    "div.scroll",
    { tabindex: 0, role: "group", "aria-label": t("table_cells") },
    h(
      "table.sheet",
      h(
        "thead",
        h(
          "tr",
          h("td"),
          columns.map((name) => h("th", { scope: "col" }, name)),
        ),
      ),
      h(
        "tbody",
        rows.map(([number, texts]) =>
          h("tr", h("th", { scope: "row" }, number), texts.map(cell(number))),
        ),
      ),
    ),
  );
}

function press(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.currentTarget.click();
}

function styled(node, property, value) {
  node.style[property] = value;
  return node;
}
