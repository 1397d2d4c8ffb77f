// Links: a query such as ?game=formations&shape=radial&rings=3 stands for a command line.

const OWN_OPTIONS = ["mode", "level", "seed", "lang", "quality"];
// Sites add these to any link that is shared on them.
const TRACKERS = /^(utm_\w+|\w+clid|igshid|mc_[ce]id|ref|si)$/;

/**
 * No name or value can become any other option, and the program checks each as usual.
 * @param {string} query
 * @returns {string[]}
 */
function linkToArguments(query) {
  const values = new URLSearchParams(query);
  const options = [...values]
    .filter(([name]) => name !== "game" && !TRACKERS.test(name))
    .map(([name, value]) => `${OWN_OPTIONS.includes(name) ? "--" : "--set="}${name}=${value}`);
  return [...options, "--", ...values.getAll("game")];
}

class LinkMaker {
  values = new URLSearchParams();

  async copy() {
    const link = Object.assign(new URL(location.href), { search: `${this.values}`, hash: "" }).href;
    this.values = new URLSearchParams();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      prompt("Tiltyard", link); // The clipboard is denied, or the page is on plain HTTP.
    }
  }
}
