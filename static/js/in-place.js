// A form that htmx sends does not leave the page, so the browser itself would show no failure.
for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, () =>
    alert(gettext("This may not have been saved. Load the page again, and check.")),
  );
}
