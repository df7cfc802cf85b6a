// Chat: a sheet on a phone, and a card where there is room.
import {send} from "./client.js"
import {h, redraw} from "./dom.js"
import {tr} from "./language.js"
import {isMe, live, refusalOf, state, talk} from "./state.js"
import {button, closeSheet, empty, field, form, problem, showSheet, tabs, tint} from "./widgets.js"

export const wide = matchMedia("(min-width: 1050px) and (min-height: 540px)")
wide.onchange = redraw

let chosen = ""
let lastSaid = ""

/** The conversations on offer, the nearest first. */
function conversations() {
	const {room, table, talks} = state
	const list = [{key: "lobby 0", label: tr("Lobby"), hint: tr("Say something to everyone")}]
	if (room) list.unshift({key: `room ${room.room}`, label: tr("Room"), hint: tr("Say something to the room")})
	if (table) list.unshift({key: `table ${table.table}`, label: tr("Table"), hint: tr("Say something to the table")})
	for (const [key, {other}] of talks) {
		if (other) list.push({key, label: other.name, hint: tr("Say something to {0} alone", other.name)})
	}
	return list
}

/** @param {string} key */
const unread = key => talk(key).unread > 0 && h("span.badge", talk(key).unread)

/** @param {ChatLine} line */
const lineView = ({id, from, name, text}) =>
	h("p", {key: id}, h("b", {class: isMe(from) ? "teal" : tint(name)}, name), " ", h("bdi", text))

function panel() {
	const list = conversations()
	const index = Math.max(list.findIndex(each => each.key === chosen), 0)
	const {key, hint} = list[index]
	const log = talk(key)
	const lines = log.lines.filter(line => !state.muted.has(line.from))
	log.unread = 0
	if (refusalOf("say")) [log.draft, lastSaid] = [log.draft || lastSaid, ""]
	const say = () => {
		if (!log.draft.trim()) return
		send("say", {scope: key.split(" ")[0], to: log.other?.player, text: (lastSaid = log.draft)})
		log.draft = ""
	}
	return h(".chat",
		tabs("talk", list.map(each => [each.label, unread(each.key)]), index, i => (chosen = list[i].key)),
		h(".log", {key, role: "log", tabindex: 0, "aria-label": tr("Chat")},
			lines.length ? h("", lines.map(lineView)) : empty(tr("Nothing has been said yet."))),
		problem(refusalOf("say")),
		form("talk", say,
			field("line", log.draft, typed => (log.draft = typed),
				{placeholder: hint, "aria-label": hint, enterkeyhint: "send"}),
			h("button", {id: "say", disabled: !live()}, tr("Send"))))
}

const chatSheet = () => ({title: tr("Chat"), body: panel()})

export const chatCard = () => h("section.card", {id: "chat-card", "aria-label": tr("Chat")}, panel())

/** The lobby's chatter calls only for those in the lobby. */
export function chatButton() {
	const news = conversations().find(({key}, i) => talk(key).unread && (!i || key !== "lobby 0"))
	return button("chat", [tr("Chat"), news && unread(news.key)], () => {
		chosen = news?.key ?? ""
		showSheet(chatSheet)
	}, {class: "link"})
}

/** The latest unread line of a conversation. @param {string} key */
export function chatPreview(key) {
	const {lines, unread: count} = talk(key)
	return !wide.matches && count > 0 && h(".preview", {role: "status"}, lineView(lines[lines.length - 1]))
}

/** What can be done about another player. @param {Named} other @param {Child} [more] */
export function personSheet(other, more) {
	const {muted} = state
	const {player, name} = other
	showSheet(() => ({
		title: name,
		body: [
			more,
			button("message", tr("Send a message"), () => {
				talk((chosen = `private ${player}`)).other = other
				showSheet(wide.matches ? undefined : chatSheet)
			}),
			button("mute", muted.has(player) ? tr("Unmute for me") : tr("Mute for me"), () => {
				if (!muted.delete(player)) muted.add(player)
				closeSheet()
			})
		]
	}))
}
