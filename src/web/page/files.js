// Sending and fetching a teacher's files by one-time links.

import { status } from "./dom.js";

/**
 * Returns the answer if it worked, and otherwise says why not.
 * @param {string} path
 * @param {File} [body]
 */
export async function post(path, body) {
  status.textContent = "";
  const response = await fetch(path, { method: "POST", body, headers: { Accept: "text/plain" } }).catch(() => null);
  if (response?.ok) return response;
  status.textContent = (await response?.text()) ?? status.dataset.failed ?? "";
  return null;
}

/** @param {string} path */
export async function download(path) {
  const response = await post(path);
  if (!response) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = response.headers.get("Content-Disposition")?.split('"')[1] ?? "";
  link.click();
}

/**
 * Takes a file that is chosen, or dropped on the page.
 * @param {HTMLInputElement} input
 * @param {(file: File) => void} take
 */
export function listenForFiles(input, take) {
  input.addEventListener("change", () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) take(event.dataTransfer.files[0]);
  });
}
