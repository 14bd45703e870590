// Builds elements. A string is only ever set as text, so nothing typed or read becomes markup.

/** `h("a.button", {href, onclick}, "Text")`. Children that are null, false or "" are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  fill(node, children);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

/** For headings and notices, which take the focus without being a tab stop. */
export function focus(node, options) {
  if (!node) return;
  if (node.tabIndex < 0) node.tabIndex = -1;
  node.focus(options);
}
