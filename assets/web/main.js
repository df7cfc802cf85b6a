// Picks the screen for the state, and draws it.
import {join} from "./client.js"
import {drawWith, h, patch} from "./dom.js"
import {door} from "./door.js"
import {frame} from "./frame.js"
import {loadWords} from "./language.js"
import {lobbyScene} from "./lobby.js"
import {roomScene} from "./room.js"
import {state} from "./state.js"
import {browser} from "./storage.js"
import {tableScene} from "./table.js"
import {closeSheet, sheet} from "./widgets.js"

const page = /** @type {HTMLElement} */ (document.getElementById("page"))
let lastPlace = ""
let lastCall = ""
/** @type {unknown} */
let lastMain

function draw() {
	const {room, table, lobby} = state
	const place = `${state.me.player} ${room?.room} ${table?.table} ${table?.game}`
	if (place !== lastPlace) {
		closeSheet()
		scrollTo(0, 0)
	}
	const scene = room ? roomScene(room) : table ? tableScene(table) : lobby && lobbyScene(lobby)
	const call = scene?.call ?? ""
	if (call && call !== lastCall) {
		scrollTo(0, 0)
		if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60)
	}
	lastPlace = place
	lastCall = call
	document.title = `${call ? "● " : ""}${scene ? `${scene.title} · ` : ""}Goldstone`
	if (!sheet) page.querySelector("dialog")?.close() // which hands the focus back
	patch(page, h("", scene ? frame(scene) : door()).children)
	const dialog = page.querySelector("dialog")
	if (dialog && !dialog.open) dialog.showModal()
	/** @type {HTMLElement | null} */
	const main = page.querySelector("[data-focus]")
	if (main !== lastMain && !document.activeElement?.matches("input")) main?.focus({preventScroll: true})
	lastMain = main
}

if (browser.get("token")) join(browser.get("name"))
loadWords().then(() => drawWith(draw))
