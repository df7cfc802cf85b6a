// What surrounds every screen: the bar, warnings, challenges, refusals and the open sheet.
import {chatButton, chatCard, wide} from "./chat.js"
import {send, signOut} from "./client.js"
import {h} from "./dom.js"
import {clearDoor, languageButton, socketAdvice} from "./door.js"
import {tr} from "./language.js"
import {appLink} from "./offer.js"
import {describeRules} from "./rules.js"
import {live, refusalOf, roundOfLostNumber, state} from "./state.js"
import {tab} from "./storage.js"
import {
	ask, avatar, button, closeSheet, confirm, dataLink, field, form, icon, problem, sheet, showSheet
} from "./widgets.js"
import {finishingPlace, joined, roomTitle, totalOf, winnersLine} from "./wording.js"

function warning() {
	if (state.cause?.code === "host_closed") {
		return tr("The host has stopped hosting. If they start again, you will be back in your place.")
	}
	if (state.cause) return tr(state.cause.message)
	if (state.blocked) return socketAdvice()
	if (!live()) return tr("Reconnecting… Your place is kept.")
	return state.hall.holding && tr("The clocks are stopped for a few seconds while everyone reconnects.")
}

/** @param {Child} message @param {...Child} buttons */
const banner = (message, ...buttons) => h(".banner", h("p", message), buttons)

/** What has happened that the player may not have seen. */
function missed() {
	const closed = state.you.closed_room
	const round = state.room && roundOfLostNumber(state.room)
	return [
		!!round && h(".banner.error", {id: "lost-number"},
			h("p", state.room?.position ? tr("Your last answer did not arrive in time.")
				: tr("Your last number for round {0} did not arrive in time.", round))),
		closed && banner(
			joined(tr("The host closed the room “{0}”", roomTitle(closed)),
				closed.leaders && winnersLine(closed.leaders),
				closed.total !== undefined && finishingPlace(closed.rank ?? 0, closed.seats, totalOf(closed))),
			ask("dismiss", tr("OK"), {type: "leave"}))
	]
}

function challenges() {
	const {challenging, challenges: received} = state.you
	return [
		received.slice(0, 2).map(({other: {player, name, rating}, options}) => h(".banner.challenge",
			h("p", tr("{0} ({1}) challenges you: {2}", name, rating, describeRules(options))),
			h(".buttons",
				ask(`decline-${player}`, tr("Decline"), {type: "answer_challenge", player, accept: false}),
				ask(`accept-${player}`, tr("Accept"), {type: "answer_challenge", player}, "main")))),
		challenging && banner(
			tr("Waiting for {0} to answer your challenge: {1}", challenging.other.name, describeRules(challenging.options)),
			ask("withdraw", tr("Cancel"), {type: "cancel"}))
	]
}

/** Those of a number, a name and a PIN are shown beside their fields instead. */
function refusal() {
	const {code = "", message = "", request} = state.refusal ?? {}
	return code && request !== "submit" && request !== "rename" && !/pin/.test(code) &&
		h("p.banner.error.toast", {key: state.refusal, role: "alert"}, tr(message))
}

const askToSignOut = () => confirm({
	title: tr("Sign out?"),
	warning: tr("This browser forgets you. To come back you need your code, {0}, or the host's approval.",
		state.me.code ?? ""),
	yes: tr("Sign out"),
	no: tr("Cancel")
}, () => {
	clearDoor()
	signOut()
})

function askForName() {
	const before = state.me.name
	let name = before
	showSheet(() => ({
		title: tr("Your name"),
		body: form("renaming", () => (name === before ? closeSheet() : send("rename", {name})),
			field("new-name", name, typed => (name = typed), {required: true, "aria-label": tr("Your name")}),
			problem(refusalOf("rename")),
			h("button.main", {id: "save-name"}, tr("Rename")))
	}), () => state.me.name === before)
}

const menu = () => ({
	title: state.me.name,
	body: [
		h("p", h("small", tr("Your private code")), h("b.number.gold", {id: "my-code"}, state.me.code),
			h("small", tr("With it, any other phone or computer becomes you. Note it down, and show it to nobody."))),
		button("rename", tr("Rename…"), askForName),
		languageButton(),
		dataLink("", tr("Past games and data")),
		appLink("menu-app"),
		!state.table && button("sign-out", tr("Sign out…"), askToSignOut, {class: "red"})
	]
})

/** @param {Sheet} content @param {Scene} scene */
const dialog = ({title, body}, scene) => h("dialog", {
	key: sheet,
	"aria-labelledby": "sheet-title",
	onclose: closeSheet,
	onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeSheet()
}, h(".sheet",
	h(".head", h("h2", {id: "sheet-title"}, title), icon("close", "×", tr("Close"), closeSheet)),
	h("p.gold", {role: "status"}, warning() || scene.call), body, refusal()))

/** @param {Scene} scene */
export function frame(scene) {
	const trouble = warning()
	return h("", {class: `at-${scene.name}`},
		h("header",
			scene.back && icon("back", "‹", tr("Back to the lobby"), scene.back),
			h(".grow", h("h1", scene.title), h("small", scene.note)),
			!wide.matches && chatButton(),
			icon("menu", avatar(state.me.name), tr("Settings"), () => showSheet(menu))),
		h(".banners", {role: "status"}, trouble && banner(trouble), missed(), challenges(),
			state.board && scene.name === "lobby" && banner(tr("The host is showing a study board."),
				button("watch-board", tr("Watch"), () => tab.set("board-hidden")))),
		h("main", {id: scene.name}, scene.body, wide.matches && chatCard()),
		h("p.unseen", {id: "news", role: "status"}, scene.news),
		sheet ? dialog(sheet(), scene) : refusal())
}
