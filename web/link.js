// Links: a query such as ?game=formations&shape=radial&rings=3 stands for a command line.

const OWN_OPTIONS = ["mode", "level", "players", "seed", "lang", "quality", "challenge"];
// What sites and chat apps add to any link that is shared through them.
const SHARING_TAGS = new RegExp(
  "^(|_\\w*|(utm|mc|ref|share|gad|pk|mtm|wx|tt|mkt|vero|bbid)_\\w+|\\w+(clid|clkid|braid)|" +
    "from|ref|referr?er|source|src|via|feature|s|si|t|trk|spm|spm_id_from|vd_source|scene|nsukey|" +
    "igsh|igshid|mibextid|srsltid|isappinstalled|wxshare_count|openExternalBrowser|continueFlag)$",
  "i",
);

// As the program's copy_result_t.
const COPY_RESULT = { none: 0, done: 1, refused: 2 };

/**
 * No name or value can become any other option, and the program checks each as usual.
 * @param {string} query
 * @returns {string[]}
 */
function linkToArguments(query) {
  // Some sites add their tags after a second "?", or leave "&" as HTML's "&amp;".
  const values = new URLSearchParams(query.replace(/&amp;|\?(?=\w+=)/g, "&"));
  const options = [...values]
    .filter(([name]) => name !== "game" && !SHARING_TAGS.test(name))
    .map(([name, value]) => `${OWN_OPTIONS.includes(name) ? "--" : "--set="}${name}=${value}`);
  return [...options, "--", ...values.getAll("game")];
}

/** @param {string} name */
function forgetLinkValue(name) {
  const link = new URL(location.href);
  if (link.searchParams.has(name)) {
    link.searchParams.delete(name);
    attempt(() => history.replaceState(null, "", link)); // A sandboxed frame may not.
  }
}

class LinkClipboard {
  values = new URLSearchParams();
  result = COPY_RESULT.none;
  pasted = "";

  constructor() {
    addEventListener("paste", ({ target, clipboardData }) => {
      if (!(target instanceof HTMLInputElement)) {
        this.pasted = clipboardData?.getData("text") ?? "";
      }
    });
  }

  takePasted() {
    const { pasted } = this;
    this.pasted = "";
    return pasted;
  }

  async copy() {
    const link = Object.assign(new URL(location.href), { search: `${this.values}`, hash: "" }).href;
    this.values = new URLSearchParams();
    try {
      await navigator.clipboard.writeText(link);
      this.result = COPY_RESULT.done;
    } catch {
      this.result = COPY_RESULT.refused; // The clipboard is denied, or the page is on plain HTTP.
      setTimeout(() => prompt("Tiltyard", link));
    }
  }

  takeResult() {
    const { result } = this;
    this.result = COPY_RESULT.none;
    return result;
  }
}
