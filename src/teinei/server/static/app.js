// The page's controls, and its calls to the server.
import { createElement, renderDetections, renderFindings, renderResults } from "./render.js";

const getElement = (id) => document.getElementById(id);
const form = getElement("form");
const DEBOUNCE_MS = 350;
const PLACEHOLDERS = {
  translate: "Type or paste the text to translate",
  rewrite: "Type or paste the text whose register should change",
  detect: "Type or paste a text to see its register",
};
let languages = [];
let file;
let abortController = new AbortController();
let debounceTimer;

const readForm = () => Object.fromEntries(new FormData(form));
const getLevels = (code) => languages.find((language) => language.code === code)?.levels ?? ["informal", "formal"];
const formatCount = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function setStatus(text, isError = false) {
  getElement("status").textContent = text;
  getElement("status").classList.toggle("error", isError);
}

async function requestApi(route, body, signal) {
  const headers = { Authorization: `Bearer ${readForm().key}` };
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(`api/${route}`, { method: body ? "POST" : "GET", headers, body, signal });
  const payload = await response.json();
  if (response.status === 403) getElement("key-field").hidden = false;
  if (!response.ok) throw new Error(response.status === 403 ? "Enter this server's API key." : payload.message);
  return payload;
}

function renderLanguages() {
  const { job, lang } = readForm();
  const availableLanguages = languages.filter((language) => job !== "translate" || language.translates_from.length);
  const options = availableLanguages.map(({ code, name }) => new Option(name, code, false, code === lang));
  getElement("lang").replaceChildren(...(job === "check" ? [new Option("stated in the file", "")] : []), ...options);
  if (job === "check") getElement("lang").value = "";
  getElement("lang-label").textContent = job === "translate" ? "Into" : "Language";
  getElement("text").placeholder = PLACEHOLDERS[job] ?? "";
  getElement("text").hidden = job === "check";
  getElement("drop").hidden = job !== "check";
  getElement("levels").hidden = getElement("gender-field").hidden = job === "detect";
  renderLevels(job === "check" ? "" : undefined);
}

function renderLevels(preferredValue = readForm().formality) {
  const { job, lang } = readForm();
  const levels = getLevels(lang).map((name) => [name, name]);
  const choices = job === "check" ? [["", "majority"], ...levels] : [...levels, ["all", "side by side"]];
  const selectedValue = choices.some(([value]) => value === preferredValue) ? preferredValue : choices[0][0];
  const radios = choices.map(([value, name]) =>
    createElement("label", {}, createElement("input", { type: "radio", name: "formality", value, checked: value === selectedValue }), name),
  );
  getElement("levels").replaceChildren(createElement("legend", {}, "Level"), ...radios);
}

async function checkFile({ lang, formality, gender }, signal) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ file, lang, formality, listener_gender: gender })) {
    if (value) body.append(name, value);
  }
  const report = await requestApi("check", body, signal);
  const summary = `${formatCount(report.findings.length, "finding")} in ${formatCount(report.strings, "string")}`;
  return [[renderFindings(report, file.name)], `${summary}, ${report.unclear.length} unclear`];
}

async function detectText({ lang, text }, signal) {
  const texts = text.split(/\r?\n/);
  const detections = await requestApi("detect", { texts, lang }, signal);
  const labels = new Set(detections.map(({ label }) => label).filter((label) => label !== "neutral"));
  return [[renderDetections(detections, texts, lang)], `Registers found: ${[...labels].join(", ") || "none"}`];
}

async function transformText({ job, lang, formality, gender, text }, signal) {
  const levels = formality === "all" ? getLevels(lang) : [formality];
  const direction = { to: lang, source_lang: languages.find((language) => language.code === lang).translates_from[0] };
  const request = { ...(job === "translate" ? direction : { lang }), texts: text.split(/\r?\n/) };
  const style = { exact: true, listener_gender: gender || null };
  const resultLists = await Promise.all(
    levels.map((name) => requestApi(job, { ...request, formality: name, ...style }, signal)),
  );
  const editCount = resultLists.flat().flatMap((result) => result.edits).length;
  const unresolvedCount = resultLists.flat().filter((result) => result.outcome === "unresolved").length;
  const hint = editCount ? ". Point at a highlight, or tab to it, for the reason." : "";
  const columns = resultLists.map((results, index) => renderResults(results, levels[index], lang));
  return [columns, `${formatCount(editCount, "change")}, ${unresolvedCount} unresolved${hint}`];
}

async function updateOutput() {
  abortController.abort();
  const { signal } = (abortController = new AbortController());
  const output = getElement("output");
  output.ariaBusy = true;
  try {
    if (!languages.length) {
      languages = await requestApi("languages", undefined, signal);
      renderLanguages();
    }
    const fields = readForm();
    const runJob = { check: checkFile, detect: detectText }[fields.job] ?? transformText;
    const hasInput = fields.job === "check" ? file : fields.text.trim();
    setStatus(hasInput ? "Working…" : "");
    const [columns, summary] = hasInput ? await runJob(fields, signal) : [[], ""];
    output.replaceChildren(...columns);
    setStatus(summary);
  } catch (error) {
    if (signal.aborted) return;
    output.replaceChildren();
    setStatus(error instanceof TypeError ? "The server cannot be reached." : error.message, true);
  }
  output.ariaBusy = false;
}

function selectFile(selectedFile) {
  if (!selectedFile) return;
  file = selectedFile;
  getElement("file-name").textContent = file.name;
}

form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  if (target.name === "job") renderLanguages();
  if (target.name === "lang") renderLevels();
  if (target.type === "file") selectFile(target.files[0]);
  clearTimeout(debounceTimer);
  debounceTimer = setTimeout(updateOutput, ["text", "key"].includes(target.name) ? DEBOUNCE_MS : 0);
};

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
document.ondragover = (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  if (readForm().job !== "check") {
    form.elements.job.value = "check";
    renderLanguages();
  }
  selectFile(event.dataTransfer.files[0]);
  updateOutput();
};

updateOutput();
