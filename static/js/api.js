const GIVE_UP_MS = 8000;
export const NO_ANSWER = { status: 0, ok: false, body: {} };

/** Resolves to the status and the JSON body; the status is 0 when no answer came. */
export async function request(method, url, body, { headers = {}, ...options } = {}) {
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
  try {
    const response = await fetch(url, {
      method,
      headers: { "Content-Type": "application/json", "X-CSRFToken": token, ...headers },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout?.(GIVE_UP_MS),
      ...options,
    });
    const type = response.headers.get("Content-Type") ?? "";
    // A Wi-Fi's sign-in page says yes to everything.
    if (response.ok && response.status !== 204 && type.includes("html")) return NO_ANSWER;
    return { status: response.status, ok: response.ok, body: type.includes("json") ? await response.json() : {} };
  } catch {
    return NO_ANSWER;
  }
}

export function reasonOf({ status, body }) {
  if (status === 0 || status >= 500) return gettext("The server cannot be reached. Please try again.");
  if (status === 403 || status === 404) return gettext("This link is no longer valid. Scan the table's code again.");
  return body.detail ?? (Object.values(body).flat().join(" ") || gettext("That did not work. Please try again."));
}

// crypto.randomUUID does not exist on plain http.
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
