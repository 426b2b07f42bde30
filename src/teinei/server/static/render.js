// Renders results as DOM elements. Text is inserted only as text nodes, never as HTML.

export function createElement(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const renderBadge = (label) => createElement("span", { className: `badge ${label}` }, label);
const isSpacedLetter = (character) => /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Deva}\p{sc=Hang}]/u.test(character ?? "");

// The server counts code points, where JavaScript's strings count UTF-16 units.
function highlightSpans(text, spans, lang) {
  const characters = Array.from(text);
  const node = createElement("div", { className: "text", lang });
  let position = 0;
  for (let { start, end, formality, reason } of spans) {
    while (start > position && isSpacedLetter(characters[start - 1]) && isSpacedLetter(characters[start])) start--;
    while (isSpacedLetter(characters[end - 1]) && isSpacedLetter(characters[end])) end++;
    if (start === end && start > position) start--; // a deletion shows on its neighbour
    start = Math.max(start, position);
    if (end <= start) continue;
    const mark = createElement("mark", { className: formality, tabIndex: 0 }, characters.slice(start, end).join(""));
    mark.dataset.reason = reason;
    mark.setAttribute("aria-description", reason);
    node.append(characters.slice(position, start).join(""), mark);
    position = end;
  }
  node.append(characters.slice(position).join(""));
  return node;
}

function listEditedSpans({ draft, edits }, formality) {
  const draftCharacters = Array.from(draft);
  let offsetDelta = 0;
  return edits.map(({ start, end, replacement, reason }) => {
    const length = Array.from(replacement).length;
    const original = draftCharacters.slice(start, end).join("").trim();
    const span = { start: start + offsetDelta, end: start + offsetDelta + length, formality };
    offsetDelta += length - (end - start);
    return { ...span, reason: original ? `${reason} (was “${original}”)` : reason };
  });
}

// The page has a control for the `listener_gender` parameter that a reason may name.
const renderReason = (text) =>
  createElement("p", { className: "reason" }, text.replace(/\w+ `listener_gender`/, "choose it above"));

export function renderResults(results, formality, lang) {
  const copyButton = createElement("button", { type: "button", ariaLabel: `Copy the ${formality} text` }, "Copy");
  copyButton.hidden = !navigator.clipboard;
  copyButton.onclick = async () => {
    await navigator.clipboard.writeText(results.map((result) => result.text).join("\n"));
    copyButton.textContent = "Copied";
  };
  const segments = results.map((result) =>
    createElement(
      "div",
      { className: `segment ${result.outcome}` },
      highlightSpans(result.text, listEditedSpans(result, formality), lang),
      ...result.reasons.map((text) => renderReason(`Unresolved: ${text}`)),
      ...result.alternatives.map((text) => renderReason(`Either: ${text}`)),
    ),
  );
  return createElement("div", {}, createElement("h2", {}, renderBadge(formality), copyButton), ...segments);
}

export function renderDetections(detections, texts, lang) {
  const segments = detections.map(({ label, markers }, index) =>
    createElement("div", { className: "segment" }, texts[index].trim() && renderBadge(label), highlightSpans(texts[index], markers, lang)),
  );
  return createElement("div", {}, ...segments);
}

export function renderFindings({ standards: expectedFormalities, findings, unclear, fixed }, name) {
  const lang = expectedFormalities[0]?.name.split(" ")[0] ?? "";
  const descriptions = expectedFormalities.map(({ formality, origin }) => `Expected: ${formality}, ${origin}`);
  const heading = createElement("h2", {}, descriptions.join("; "));
  if (fixed) {
    const href = `data:application/octet-stream;base64,${fixed}`;
    heading.append(createElement("a", { className: "button", href, download: name }, "Download the fixed file"));
  }
  const rows = [...findings, ...unclear].map((finding) =>
    createElement(
      "div",
      { className: `segment finding ${finding.suggestion === null ? "unresolved" : ""}` },
      createElement("small", {}, `Line ${finding.line}: ${finding.message}`),
      highlightSpans(finding.text, finding.markers, lang),
      finding.suggestion !== null && createElement("div", { className: "text suggestion", lang }, finding.suggestion),
      ...(finding.suggestion === null ? finding.reasons.map((text) => renderReason(`Not fixed: ${text}`)) : []),
    ),
  );
  return createElement("div", {}, heading, ...rows);
}
