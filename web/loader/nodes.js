// Makes a tree of nodes for Go in one call. app/site/_goapp/mount.go writes its plan.

/**
 * Returns all the nodes of a plan, each before its children. A plan has pairs of fields, and a NUL after each field:
 *
 *     node    = "#text" text | "#markup" html | element
 *     element = tag namespace { name value } "#children" count { node }
 * @param {string} plan
 */
export function buildNodes(plan) {
  const fields = plan.split("\0");
  /** @type {Node[]} */
  const nodes = [];
  let at = 0;

  function nextPair() {
    at += 2;
    return { name: fields[at - 2] ?? "", value: fields[at - 1] ?? "" };
  }

  function nextNode() {
    const { name, value } = nextPair();
    const node = createNode(name, value);
    nodes.push(node);
    if (!name.startsWith("#")) fill(/** @type {Element} */ (node));
    return node;
  }

  /** @param {Element} element */
  function fill(element) {
    let pair = nextPair();
    for (; pair.name !== "#children"; pair = nextPair()) element.setAttribute(pair.name, pair.value);
    for (let left = Number(pair.value); left > 0; left--) element.append(nextNode());
  }

  nextNode();
  return nodes;
}

/**
 * Returns a node from the first two fields of its plan.
 * @param {string} kind
 * @param {string} detail
 * @returns {Node}
 */
function createNode(kind, detail) {
  if (kind === "#text") return document.createTextNode(detail);
  if (kind !== "#markup") return detail ? document.createElementNS(detail, kind) : document.createElement(kind);
  const holder = document.createElement("div");
  holder.innerHTML = detail;
  return /** @type {Node} */ (holder.firstChild);
}
