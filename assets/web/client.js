// One player's side of the protocol: joining, folding messages into the state, and catching up after a lost link.
import {redraw} from "./dom.js"
import {loadWords} from "./language.js"
import {keepConnected} from "./socket.js"
import {enterRoom, forgetAll, gameTime, hear, live, state} from "./state.js"
import {browser, tab} from "./storage.js"

const thisTab = Math.random()
let hello = {name: "", pin: ""}
let unanswered = 0 // submissions
let newcomer = false

const socket = keepConnected({
	wanted() {
		// A tab that slept through being replaced must not take the seat back.
		if (state.link !== "out" && browser.get("tab") !== thisTab) end({code: "replaced", message: ""})
		return state.link !== "out"
	},
	opened() {
		socket.send({type: "hello", version: 1, ...hello, token: browser.get("token")})
		loadWords()
	},
	heard(message) {
		fold(message)
		redraw()
	},
	lost() {
		if (live()) state.link = "lost"
		if (state.link === "joining") state.cause = {code: "no_answer", message: ""}
		redraw()
	}
})

/** @param {string} name */
export function join(name, pin = "") {
	hello = {name, pin}
	browser.set("tab", thisTab)
	state.link = "joining"
	state.cause = undefined
	socket.open()
}

/** @param {Refusal} [cause] */
export function end(cause) {
	socket.close()
	if (cause?.code === "removed") browser.set("token")
	tab.set("place")
	forgetAll()
	state.cause = cause
	redraw()
}

/** @param {string} type */
export function send(type, fields = {}) {
	state.refusal = undefined
	if (live()) socket.send({type, ...fields})
}

/** @param {Room} room @param {{ round: number, numbers: string[] }} entry */
export function submit(room, entry) {
	room.unconfirmed = entry
	unanswered++
	send("submit", entry)
}

function catchUp() {
	const {room} = state
	if (!room) return
	if (room.unconfirmed && room.phase === "open" && room.round === room.unconfirmed.round) {
		submit(room, room.unconfirmed)
	} else {
		room.unconfirmed = undefined // the result says whether it counted
	}
	room.fetching = false
	remember(room, [])
}

/** Adds to the history, and asks for what it lacks. @param {Room} room @param {YourRound[]} rounds */
function remember(room, rounds) {
	for (const round of rounds) room.history[round.round - 1] = round
	while (room.history[room.known]) room.known++
	if (room.fetching || room.known === room.history.length) return
	room.fetching = true
	socket.send({type: "get_history", from_round: room.known + 1})
}

function forgetPlacesLeft() {
	if (state.room?.room !== state.you.room) state.room = undefined
	if (state.table?.table !== state.you.table) state.table = undefined
	if (!state.room && !state.table) tab.set("place")
}

/** The host keeps the places of those with a game to come back to. Others ask for theirs again. */
function settle() {
	const {you, lobby} = state
	const place = tab.get("place")
	const rooms = lobby?.rooms.filter(room => room.joinable) ?? []
	state.settled = true
	if (place && !you.room && !you.table) socket.send(place)
	else forgetPlacesLeft()
	// With one game on offer, that is what the newcomer scanned the code for.
	if (newcomer && rooms.length === 1 && !rooms[0].has_pin && !lobby?.table_count) {
		send("join_room", {room: rooms[0].room})
	}
	catchUp()
}

/** @param {Refusal} refusal */
function refused(refusal) {
	const {code, request} = refusal
	if (code === "host_closed" || code === "storage_failed") {
		state.cause = refusal
		state.frozenAt = gameTime()
		if (code === "host_closed" || request === "hello") socket.drop()
	} else if (code === "hello_first" || (code === "rate_limited" && /submit|history|hello/.test(request ?? ""))) {
		socket.drop() // a new connection sends it again
	} else if (code === "replaced" || code === "removed" || request === "hello") {
		end(refusal)
	} else if (request !== "ping") {
		if (request === "submit") answered()
		if (request?.startsWith("join_")) forgetPlacesLeft()
		state.refusal = refusal
	}
}

function answered() {
	if (--unanswered <= 0 && state.room) state.room.unconfirmed = undefined
}

/** @param {Message} message */
function fold(message) {
	const {room} = state
	switch (message.type) {
		case "welcome":
			newcomer = message.token !== browser.get("token")
			if (newcomer) tab.set("place")
			if (message.token !== state.me.token) forgetAll()
			Object.assign(state, {link: "online", me: message, cause: undefined, settled: false, pages: {}})
			unanswered = 0
			browser.set("token", message.token)
			browser.set("name", (hello.name = message.name))
			break
		case "error": return refused(message)
		case "hall":
			state.hall = message
			state.frozenAt = message.holding ? gameTime() : undefined
			if (state.cause) socket.drop() // to learn what was kept
			break
		case "you":
			state.you = message
			return state.settled ? forgetPlacesLeft() : settle()
		case "lobby": state.lobby = message; break
		case "chat": return message.lines.forEach(line => hear(line, message.history))
		case "room": return enterRoom(message)
		case "table":
			state.table = {...message, at: Date.now()}
			return tab.set("place", {type: "join_table", table: message.table, watch: true})
	}
	if (!room) return
	switch (message.type) {
		case "seat":
			room.seat = message
			return tab.set("place", {type: "join_room", room: room.room, pin: room.pin, watch: !message.seated})
		case "accepted":
			room.seat.numbers = message.numbers
			return answered()
		case "roster": room.roster = message; break
		case "result": room.result = message; break
		case "round": room.page = message; break
		case "your_round": return remember(room, [message])
		case "history":
			room.fetching = false
			if (message.room === room.room) remember(room, message.rounds)
	}
}
