// One player's side of the protocol: joining, folding messages into the state, and catching up after a lost link.
import {hear, isMuted, takeBack} from "./conversations.js"
import {redraw} from "./dom.js"
import {attempt, forgetPlayer, switchHall} from "./identity.js"
import {loadWords, tr} from "./language.js"
import {keepConnected} from "./socket.js"
import {enterRoom, followClocks, forgetAll, live, rename, state} from "./state.js"
import {browser, tab} from "./storage.js"
import {keepTicket} from "./tickets.js"

const thisTab = Math.random()
const historyMs = 2000 // for each piece of the chat's history to arrive on a new link
let historyTimer = 0
let linkedAt = 0
/** @type {Claim} */
let hello = {name: ""}
let unanswered = 0 // submissions
let newcomer = false

function changed() {
	followClocks()
	redraw()
}

function sayHello() {
	const token = browser.get("token")
	socket.send({
		type: "hello", version: 1, progress: true, forms: true, club: true, recognise: true, ...hello, token,
		hall: browser.get("hall"), attempt: attempt()
	})
}

const socket = keepConnected({
	wanted() {
		// A tab that slept through being replaced must not take the seat back.
		if (state.link !== "out" && browser.get("tab") !== thisTab) end({code: "replaced", message: ""})
		return state.link !== "out"
	},
	opened() {
		if (state.link === "online") state.link = "lost" // until the welcome
		sayHello()
		// Without waiting for the welcome, which on bad Wi-Fi can take as long as the round has left.
		const entry = state.room?.unconfirmed
		if (entry) socket.send({type: "submit", round: entry.round, numbers: entry.numbers})
		loadWords()
	},
	heard(message) {
		state.doubted = state.blocked = false
		fold(message)
		changed()
	},
	troubled({open, unopened}) {
		state.doubted = open
		// One who has had a socket before is not told so after a single failure.
		state.blocked = unopened > (state.link === "joining" ? 0 : 1)
		if (!open && state.link === "online") state.link = "lost"
		if (state.link === "joining") state.cause = {code: "no_answer", message: ""}
		changed()
	}
})

/** @param {Claim} claim */
export function join(claim) {
	hello = claim
	tab.set("claim", claim.ask_host && claim) // so that a reload goes on waiting
	browser.set("tab", thisTab)
	state.link = "joining"
	state.cause = undefined
	socket.open()
}

/** @param {Refusal} [cause] */
export function end(cause) {
	socket.close()
	if (cause?.code === "signed_out") forgetPlayer()
	for (const name of ["place", "claim", "asked"]) tab.set(name)
	forgetAll()
	state.cause = cause
	redraw()
}

export function signOut() {
	socket.send({type: "sign_out"})
	forgetPlayer()
	browser.set("name")
	end()
}

/** @param {string} type */
export function send(type, fields = {}) {
	state.refusal = live() ? undefined : {code: "offline", message: tr("The host cannot be reached."), request: type}
	if (live()) socket.send({type, ...fields})
}

/** @param {Room} room @param {Entry} [entry] */
function setUnconfirmed(room, entry) {
	room.unconfirmed = entry
	tab.set("unconfirmed", entry && {room: room.room, entry})
}

/** @param {Room} room @param {number} round @param {string[]} numbers */
export function submit(room, round, numbers, before = room.seat.numbers) {
	setUnconfirmed(room, {round, numbers, before})
	room.late = state.refusal = undefined
	unanswered++
	if (state.link === "online") socket.send({type: "submit", round, numbers})
}

/** Asks for a page of everyone's numbers, and again on each new link until it comes.
 * @param {Room} room @param {{ round: number, page: number }} [wanted] */
export function askForNumbers(room, wanted = room.wanted) {
	room.wanted = wanted
	if (wanted && state.link === "online") socket.send({type: "get_round", ...wanted})
}

export function declineMuted() {
	state.you.challenges = state.you.challenges.filter(({other: {player}}) => {
		if (isMuted(player)) socket.send({type: "answer_challenge", player, accept: false})
		return !isMuted(player)
	})
}

function catchUp() {
	const {room} = state
	if (!room) return
	const kept = tab.get("unconfirmed")
	if (kept?.room === room.room) submit(room, kept.entry.round, kept.entry.numbers, kept.entry.before)
	askForNumbers(room)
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
	if (place && !you.room && !you.table && !you.closed_room) socket.send(place)
	else forgetPlacesLeft()
	// With one game on offer, that is what the newcomer scanned the code for.
	if (newcomer && rooms.length === 1 && !rooms[0].has_pin && !lobby?.table_count) {
		send("join_room", {room: rooms[0].room})
	}
	catchUp()
}

/** A line from an earlier link that the chat's history does not have never arrived. */
function awaitHistory() {
	clearTimeout(historyTimer)
	historyTimer = setTimeout(() => {
		if (live()) takeBack(line => line.at < linkedAt, tr("Not sent. The connection was lost."))
		redraw()
	}, historyMs)
}

/** @param {Refusal} refusal */
function refused(refusal) {
	const {code, request, message} = refusal
	const {room} = state
	if (request === "say") {
		takeBack((_, last) => last, message)
	} else if (code === "host_closed" || code === "storage_failed") {
		state.cause = refusal
		if (code === "host_closed" || request === "hello") socket.drop()
	} else if (code === "hello_first" || (code === "rate_limited" && /submit|get_/.test(request ?? ""))) {
		socket.drop() // a new connection sends it again
	} else if (refusal.hall) {
		// A number that was given to one class may be somebody else's in another.
		const asked = tab.get("asked")
		end()
		switchHall(refusal.hall)
		if (!asked || browser.get("token")) join(asked ? {name: hello.name} : hello)
		else state.cause = refusal
	} else if (/replaced|removed|signed_out/.test(code) || request === "hello") {
		end(refusal)
	} else if (room && request === "submit" && code === "round_closed") {
		room.late = room.unconfirmed ?? room.late
		answered()
	} else if (request !== "ping") {
		if (request === "submit") answered()
		if (request?.startsWith("join_")) forgetPlacesLeft()
		state.refusal = refusal
	}
}

function answered() {
	unanswered = Math.max(unanswered - 1, 0)
	if (!unanswered && state.room) setUnconfirmed(state.room)
}

/** The last result of a stage stays in sight until the next has one. @param {Room} room @param {Form} form */
function takeForm(room, form) {
	if (room.form && room.form.stage !== form.stage) {
		const last = room.outcomes.pop()
		room.earlier = last?.own && room.form.outcomes.length ? [room.form, last] : undefined
		room.outcomes = []
	}
	room.form = form
}

/** @param {Message} message */
function fold(message) {
	const {room} = state
	switch (message.type) {
		case "welcome":
			newcomer = message.token !== browser.get("token")
			if (newcomer) forgetPlayer()
			if (message.token !== state.me.token) forgetAll()
			Object.assign(state, {link: "online", me: message, cause: undefined, settled: false, pages: {}})
			state.refusal = state.waiting = state.board = undefined
			unanswered = 0
			linkedAt = Date.now()
			awaitHistory()
			browser.set("token", message.token)
			browser.set("hall", message.hall)
			browser.set("name", message.name)
			hello = {name: message.name, pin: hello.pin}
			for (const name of ["claim", "asked", "attempt"]) tab.set(name)
			break
		case "waiting":
			browser.set("hall", message.hall)
			tab.set("asked", true)
			Object.assign(state, {waiting: message.request, cause: undefined})
			break
		case "renamed":
			rename(message)
			return browser.set("name", (hello.name = state.me.name))
		case "error": return refused(message)
		case "hall":
			state.hall = message
			keepTicket(message.ticket)
			if (state.cause) socket.drop() // to learn what was kept
			break
		case "you":
			state.you = message
			declineMuted()
			return state.settled ? forgetPlacesLeft() : settle()
		case "lobby": state.lobby = message; break
		case "study_board":
			if (!message.board) tab.set("board-hidden")
			state.board = message.board
			break
		case "tournaments": state.tournaments = message.tournaments; break
		case "tournament": case "ladder": case "profile": case "game_record":
			Object.assign(state.club, {[message.type]: message})
			break
		case "chat":
			if (message.history) awaitHistory()
			return message.lines.forEach(line => hear(line, message.history))
		case "room":
			keepTicket(message.ticket)
			return enterRoom(message)
		case "table":
			state.table = {...message, at: Date.now()}
			if (message.event) tab.set("club", {tab: 0})
			return tab.set("place", {type: "join_table", table: message.table, watch: true})
	}
	if (!room) return
	switch (message.type) {
		case "seat":
			room.seat = message
			return tab.set("place", {type: "join_room", room: room.room, pin: room.pin, watch: !message.seated})
		case "accepted":
			if (!room.position || (message.round === room.round && room.phase === "open")) {
				room.seat.numbers = message.numbers
			}
			return answered()
		case "roster": room.roster = message; break
		case "progress":
			if (message.round !== room.roster.round) break
			Object.assign(room.roster, {submitted: message.submitted, awaited: message.awaited})
			for (const row of room.roster.standings) if (message.players.includes(row.player)) row.submitted = true
			break
		case "form": return takeForm(room, message)
		case "corrections": room.corrections = message.explanations; break
		case "outcomes": return message.rounds.forEach(round => (room.outcomes[round.round - 1] = round))
		case "result": room.result = message; break
		case "round":
			room.page = message
			if (message.result.round === room.wanted?.round && message.page === room.wanted.page) room.wanted = undefined
			break
		case "your_round": return remember(room, [message])
		case "history":
			room.fetching = false
			if (message.room === room.room) remember(room, message.rounds)
	}
}
