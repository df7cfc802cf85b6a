// Picks the screen for the state, and draws it.
import {onBack} from "./back.js"
import {join} from "./client.js"
import {drawWith, h, patch, redraw} from "./dom.js"
import {door, learnClass} from "./door.js"
import {frame} from "./frame.js"
import {loadWords, tr} from "./language.js"
import {lobbyScene} from "./lobby.js"
import {goldenView} from "./results.js"
import {roomScene} from "./room.js"
import {live, state} from "./state.js"
import {browser, tab} from "./storage.js"
import {ignoreDoubleTaps} from "./taps.js"
import {closeSheet, closeSheetIfStale, empty, sheet} from "./widgets.js"
import {roomTitle} from "./wording.js"

const page = /** @type {HTMLElement} */ (document.getElementById("page"))
let lastPlace = ""
let lastCall = ""
/** @type {unknown} */
let lastMain
/** @type {typeof import("./table.js") | undefined} */
let gomoku
/** @type {typeof import("./club.js") | undefined} */
let club
/** @type {typeof import("./study.js") | undefined} */
let study
/** @type {GameView | undefined} */
let formView
/** @type {Record<string, "asked" | "failed">} */
const modules = {}

/** A browser never asks again for a module that failed, and a reload loses nothing. */
function reloadOnce() {
	if (Date.now() < tab.get("reloaded") + 60000) return document.getElementById("unloaded")?.removeAttribute("hidden")
	tab.set("reloaded", Date.now())
	location.reload()
}

/** Fetches a game's screens once it is in sight.
 * @param {string} name @param {() => Promise<unknown>} load @param {boolean} needed whether the player is in it */
function loadOnce(name, load, needed) {
	if (modules[name] === "failed" && needed && live()) {
		modules[name] = "asked"
		reloadOnce()
	}
	if (modules[name]) return
	modules[name] = "asked"
	load().catch(() => (modules[name] = "failed")).then(redraw)
}

/** @param {string} title @returns {Scene} */
const loading = title => ({name: "loading", title, body: empty(tr("Asking the host…"))})

/** @returns {Scene | undefined} */
function currentScene() {
	const {room, table, lobby, you} = state
	if (table || you.seeking || you.entered || you.applying || you.challenging || you.challenges.length) {
		loadOnce("gomoku", async () => (gomoku = await import("./table.js")), !!table)
	}
	if (room?.position || lobby?.rooms.some(info => info.game_title)) {
		loadOnce("form", async () => (formView = await import("./form.js")), !!room?.position)
	}
	if (tab.get("club") || state.tournaments.length) {
		loadOnce("club", async () => (club = await import("./club.js")), !!tab.get("club"))
	}
	const shown = !tab.get("board-hidden") && state.board
	if (shown) loadOnce("study", async () => (study = await import("./study.js")), !room && !table)
	const inClub = !room && !table && lobby && tab.get("club")
	if (!inClub) club?.stopFollowing()
	if (room?.position) return formView && room.form ? roomScene(room, formView) : loading(roomTitle(room))
	if (room) return roomScene(room, goldenView)
	if (table) return gomoku?.tableScene(table) ?? loading(tr("Gomoku"))
	if (shown && study) return study.studyScene(shown)
	if (inClub) return club?.clubScene() ?? loading(tr("Gomoku club"))
	return lobby && lobbyScene(lobby)
}

/** Before iOS 15.4 a dialog is an unknown element, and the style sheet stands in for its backdrop. */
function showDialog() {
	const dialog = page.querySelector("dialog")
	if (!dialog || dialog.hasAttribute("open")) return
	if (dialog.showModal) return dialog.showModal()
	dialog.setAttribute("open", "")
	dialog.setAttribute("role", "dialog")
}

function draw() {
	const {room, table} = state
	const place = `${state.me.player} ${room?.room} ${room?.form?.stage} ${table?.table} ${table?.game}` +
		`${!tab.get("club")}`
	if (place !== lastPlace) {
		closeSheet()
		scrollTo(0, 0)
	}
	closeSheetIfStale()
	const scene = currentScene()
	const call = scene?.call ?? ""
	if (call && call !== lastCall) {
		scrollTo(0, 0)
		if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60)
	}
	lastPlace = place
	lastCall = call
	onBack(sheet ? closeSheet : scene?.back)
	document.title = `${call ? "● " : ""}${scene ? `${scene.title} · ` : ""}Goldstone`
	if (!sheet) page.querySelector("dialog")?.close?.() // which hands the focus back
	patch(page, h("", scene ? frame(scene) : door()).children)
	showDialog()
	/** @type {HTMLElement | null} */
	const main = page.querySelector("[data-focus]")
	if (main !== lastMain && !document.activeElement?.matches("input")) main?.focus({preventScroll: true})
	lastMain = main
}

ignoreDoubleTaps()
if (tab.get("claim") || browser.get("token")) join(tab.get("claim") ?? {name: browser.get("name")})
Promise.all([loadWords(), !browser.get("token") && learnClass(true)]).then(() => drawWith(draw))
