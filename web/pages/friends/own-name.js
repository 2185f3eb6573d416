// The name that goes with a shared result. It is offered once, at the first Share.

import { lengthOf, oneLine } from "../../game/notes.js";
import { NOTES } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { Store } from "../../store.js";
import { onClicks, onEnter, setEnabled } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialogs.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";

const NOBODY = { name: "", sharesWeek: true, told: false };

/** @param {Pick<import("../../app").App, "ask" | "requests" | "askWho" | "platform">} app */
export function ownNameDialog({ ask, requests, askWho, platform: { players } }) {
  const [field, week] = [byId("name-text", HTMLInputElement), byId("name-week", HTMLInputElement)];
  const me = new Store(NOBODY);
  /** `before` is what closing the dialog puts back, and `afterwards` shares a result. */
  const state = new Store({
    typed: "",
    player: "",
    before: me.value,
    afterwards: /** @type {(() => void) | null} */ (null),
  });
  const dialog = new Dialog("naming", () => {
    if (state.value.player === players.inUse()) tell(state.value.before);
  });
  const isTooLong = () => lengthOf(state.value.typed) > NOTES.longest.name;
  const entered = (told = me.value.told) => ({ name: field.value, sharesWeek: week.checked, told });

  /** A name that friends may know is being replaced, perhaps by someone else's. */
  function isInDoubt() {
    const [was, is] = [state.value.before.name, oneLine(field.value)];
    return Boolean(was && is) && was.toLowerCase() !== is.toLowerCase();
  }

  /** @param {import("../../generated/protocol").MeView} now */
  function tell({ name, sharesWeek, told }) {
    const fields = { text: name.slice(0, 200), week: sharesWeek, told };
    return ask("introduce", fields, { outlivesReload: true });
  }

  /** Safari shares only inside the click, so each change goes to the engine as it is made. */
  function edited() {
    state.update({ typed: field.value });
    const { name } = state.value.before;
    tell({ ...entered(), ...(isInDoubt() ? { name } : {}) });
  }

  function finish() {
    if (isTooLong()) return;
    if (isInDoubt()) askWho.ifSamePerson?.(oneLine(field.value), keep);
    else keep();
  }

  async function keep() {
    const { afterwards } = state.value;
    const isInTheLink = !requests.value.open.introduce && !isInDoubt();
    state.update({ before: entered(true) });
    dialog.close();
    if (!isInTheLink) await tell(entered(true));
    afterwards?.();
  }

  state.watch(({ typed, afterwards }) => {
    setTexts({
      "name-fault": isTooLong()
        ? t("A name has up to {most} characters.", { most: NOTES.longest.name })
        : "",
      "name-done": afterwards
        ? oneLine(typed)
          ? t("Share")
          : t("Share without a name")
        : t("Done"),
    });
    setShown({ "name-fault": isTooLong() });
    setEnabled({ "name-done": !isTooLong() });
  });

  /** @param {(() => void) | null} afterwards */
  function show(afterwards) {
    [field.value, week.checked] = [me.value.name, me.value.sharesWeek];
    state.update({ before: me.value, afterwards, player: players.inUse() });
    edited();
    dialog.show();
  }

  for (const input of [field, week]) input.addEventListener("input", edited);
  onEnter(field, finish);
  onClicks({ "name-done": finish });

  return {
    edit: () => show(null),

    /** @param {() => void} share */
    before: (share) => (me.value.told ? share() : show(share)),

    /** @param {import("../../generated/protocol").View} view */
    paint: (view) => me.update(view.me ?? NOBODY),
  };
}
