const GIVE_UP_MS = 8000;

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
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { status: response.status, ok: response.ok, body: isJson ? await response.json() : {} };
  } catch {
    return { status: 0, ok: false, body: {} };
  }
}

export function reasonOf({ status, body }) {
  if (status === 0 || status >= 500) return gettext("The server cannot be reached. Please try again.");
  if (status === 403 || status === 404) return gettext("This link is no longer valid. Scan the table's code again.");
  return body.detail ?? Object.values(body).flat().join(" ");
}

// crypto.randomUUID does not exist on plain http.
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
