// Talking to a server that keeps what it is told: the workbench's, or the editor's.

import { toast } from "./toast.js";

/** `gone` is what to say if it does not answer. */
export function connect(gone) {
  async function request(address, options) {
    const response = await fetch(`api/${address}`, options).catch(() => {
      throw new Error(gone);
    });
    if (response.ok) return response;
    const refusal = await response.json().catch(() => ({}));
    throw new Error(refusal.error ?? "Something went wrong. The server's terminal has the details.");
  }

  const headers = { "Content-Type": "application/json" };
  return {
    request,
    ask: async (name, query = {}) => (await request(`${name}?${new URLSearchParams(query)}`)).json(),
    tell: async (name, body = {}) =>
      (await request(name, { method: "POST", headers, body: JSON.stringify(body) })).json(),
  };
}

/** Runs actions one after another, so that a quick second key acts after the first, and shows failures. */
export function inTurn() {
  let last = Promise.resolve();
  return (act) => {
    last = last.then(act).catch((error) => toast(error.message));
    return last;
  };
}
