// The page of a one-time link for sending a file.

import { element, status } from "./dom.js";
import { listenForFiles, post } from "./files.js";

listenForFiles(element("file", HTMLInputElement), async (file) => {
  const response = await post(location.pathname, file);
  if (!response) return;
  element("uploading", HTMLElement).hidden = true;
  status.textContent = await response.text();
});
